//! The page at the end of a game.

use alloc::string::String;
use alloc::vec::Vec;
use core::cmp::Ordering;

use rules::Game;

use super::{Choice, Play, pages, race};
use crate::context::{Context, Pace};
use crate::form::{Command, Form};
use crate::mode::{Again, Difficulty, Level, Ranking, Source};
use crate::route::Destination;
use crate::session::Session;
use crate::text::{self, game, menu};
use crate::widgets::{help_taken, outcome_facts, streak};
use crate::{Banner, Page, Sheet};

/// Of a run of levels, or of a world of the Journey.
pub(super) fn is_last_level(session: &Session) -> bool {
    #[cfg(feature = "full")]
    if let Some(number) = session.spec().journey_level() {
        return crate::worlds::is_finale(number);
    }
    session.spec().level.is_some_and(Level::is_last)
}

/// How long the banner has scrolled, while it does.
pub(super) fn banner_age(shown_ms: u64, cx: &Context) -> Option<u32> {
    u32::try_from(shown_ms).ok().filter(|&ms| ms < Banner::SCROLL_MS && cx.pace() == Pace::Animated)
}

pub(super) fn page(play: &Play, shown_ms: u64, cx: &Context) -> Form<Choice> {
    let session = &play.session;
    #[cfg(feature = "full")]
    if let Some(number) = session.spec().journey_level() {
        return super::stars::result(play, number, shown_ms, cx);
    }
    let ghost = session.ghost.as_ref().filter(|_| cfg!(feature = "full"));
    let mut form = match ghost {
        Some(ghost) => race_result(session, ghost, cx),
        None => solo_result(session, shown_ms, cx),
    };
    let (spec, won) = (session.spec(), session.is_won());
    let again = Command::Own(Choice::Again);
    if !won {
        let starts_anew = matches!(spec.again, Again::From(_));
        form.lead(if starts_anew { game::PLAY_AGAIN } else { game::RETRY }, again);
        let row = form.button(game::UNHURRIED, Command::Own(Choice::Unhurried));
        row.about = cx.say(game::UNRANKED).into();
    }
    if let Some((_, label)) = spec.onward.filter(|_| won || spec.level.is_none()) {
        form.lead(label, Command::Own(Choice::Onward));
    }
    #[cfg(feature = "full")]
    if !cx.is_handheld() {
        form.lead(menu::SHARE, Command::Own(Choice::Share));
        form.button(menu::WATCH, Command::Own(Choice::Watch));
        if spec.day().is_some() {
            form.button(menu::CALENDAR, Command::Go(Destination::Calendar));
        }
    }
    if won && spec.again == Again::Restart {
        form.lead(game::PLAY_AGAIN, again);
    }
    pages::leave_row(&mut form, session);
    form
}

fn solo_result(session: &Session, shown_ms: u64, cx: &Context) -> Form<Choice> {
    let (game, spec, won) = (&session.game, session.spec(), session.is_won());
    let (page, title) = match spec.level {
        _ if !won => (Page::Lost, game::OUT_OF_TIME),
        Some(level) if level.is_last() => (Page::Victory, game::VICTORY),
        Some(_) => (Page::Cleared, game::LEVEL_CLEARED),
        None => (Page::Cleared, game::CLEARED),
    };
    let (number, levels) = spec.level.map_or((0, 0), |level| (level.index + 1, level.count));
    let mut form = Form::new(page, cx.fill(title, &[&number]), cx);
    let mut totals = session.totals();
    if page == Page::Victory {
        let grand = matches!(spec.board, Source::Dealt(Difficulty::Hard, _));
        let text = cx.say(if grand { game::GRAND_BANNER } else { game::BANNER }).into();
        form.menu.banner = Some(Banner { text, grand, scrolled_ms: banner_age(shown_ms, cx) });
        form.menu.body.push(cx.fill(game::VICTORY_BODY, &[&levels]));
    } else if session.can_continue() {
        totals.ms = game.elapsed_ms();
        if won {
            form.paragraph(game::REWARD);
        }
    } else if spec.level.is_some() {
        form.paragraph(game::GAME_OVER);
    } else {
        form.menu.body.push(described(session, cx));
    }
    form.menu.facts = outcome_facts(totals, game, cx);
    if let Some(date) = spec.day() {
        form.menu.facts.push(cx.fact(menu::STREAK, &streak(cx)));
        if cx.progress.history.calendar.result(date) != Some(totals) {
            form.paragraph(i18n::calendar::FIRST_STANDS);
        }
    }
    if !session.can_continue() {
        let honours = honours(session, cx);
        if cx.is_roomy() { &mut form.menu.honours } else { &mut form.menu.body }.extend(honours);
        if !cx.is_handheld() {
            let help = help_taken(totals.aids, session.flags.seen, cx);
            form.menu.body.push(cx.fill(game::PLAYED_WITH, &[&help]));
            #[cfg(feature = "full")]
            form.menu.body.extend(yardsticks(session, cx));
        }
    }
    form
}

/// The game's name, with the size if that is what its records go by.
fn described(session: &Session, cx: &Context) -> String {
    let (name, grid) = (session.full_name(cx.locale()), session.game.start().grid());
    let (columns, rows) = (grid.columns(), grid.rows());
    let mut parts = Vec::from([name]);
    if matches!(session.spec().ranking, Ranking::BySize(_)) {
        parts.push(text::size(columns.max(rows), columns.min(rows)));
    }
    #[cfg(feature = "full")]
    if session.category().is_some_and(|category| category.has_gravity()) {
        parts.push(cx.say(i18n::shisen::GRAVITY).into());
    }
    parts.join(" · ")
}

/// Where a finished run stands in the records.
fn honours(session: &Session, cx: &Context) -> Option<String> {
    if session.flags.unranked {
        return Some(cx.say(game::UNRANKED).into());
    }
    let ledger = cx.progress.ledgers(session.flags.relaxed).find(session.category()?)?;
    match ledger.place_of(session.run)? {
        // A first result beats nothing.
        0 if ledger.best.len() == 1 => {
            session.spec().deals_anew().then(|| cx.fill(game::RANKED, &[&1]))
        }
        0 if session.flags.seen => Some(cx.say(game::BEST_SEEN).into()),
        0 => Some(cx.say(game::NEW_BEST).into()),
        place => Some(cx.fill(game::RANKED, &[&(place + 1)])),
    }
}

/// The best and the average, to hold a result against once there are others.
#[cfg(feature = "full")]
fn yardsticks(session: &Session, cx: &Context) -> Option<String> {
    let (relaxed, category) = (session.flags.relaxed, session.category()?);
    let best = cx.progress.ledgers(relaxed).find(category)?.best_merit()?;
    let averages = cx.progress.recent.averages((relaxed, category)).filter(|it| it.count > 1)?;
    let [best, average] = [best, averages.all].map(|it| crate::widgets::merit(it, category));
    Some(cx.fill(i18n::shisen::BEST_AND_AVERAGE, &[&best, &average]))
}

fn race_result(session: &Session, ghost: &Game, cx: &Context) -> Form<Choice> {
    let game = &session.game;
    let (page, verdict) = match race::standing(game, ghost) {
        Ordering::Greater => (Page::Cleared, game::RACE_WON),
        Ordering::Equal => (Page::Cleared, game::RACE_TIED),
        Ordering::Less => (Page::Lost, game::RACE_LOST),
    };
    let mut form = Form::new(page, cx.say(verdict).into(), cx);
    let line = |name, runner: &Game, seen| {
        let time = match runner.board().grid().tile_count() / 2 {
            0 => alloc::format!(
                "{}.{}",
                text::clock(runner.elapsed_ms()),
                runner.elapsed_ms() / 100 % 10
            ),
            left => cx.count(game::PAIRS_LEFT, left),
        };
        Vec::from([
            cx.say(name).into(),
            time,
            alloc::format!("{}", runner.score()),
            help_taken(runner.aids(), seen, cx),
        ])
    };
    form.menu.sheet = Some(Sheet {
        header: ["", cx.say(game::TIME), cx.say(game::SCORE), cx.say(game::HELP_USED)]
            .map(String::from)
            .into(),
        lines: [line(game::YOU, game, session.flags.seen), line(game::GHOST, ghost, false)].into(),
    });
    form
}
