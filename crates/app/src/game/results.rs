//! The end of a game: what goes into the records, and the page that shows it.

use alloc::string::String;
use alloc::vec::Vec;

use rules::{Aids, Game, Outcome};

use super::{Choice, Plan, Session, pages, race};
use crate::context::{Context, Pace};
use crate::form::{Command, Form};
use crate::mode::{Difficulty, Mode};
use crate::progress::{Record, Tally};
use crate::text::{self, menu, play};
use crate::{Banner, Fact, Page, Sheet};

/// A run of levels counts as one game.
pub(super) fn count_start(session: &Session, cx: &mut Context) {
    if let Some(category) = session.category()
        && session.mode.level().is_none_or(|(level, _)| level == 0)
    {
        cx.progress.update_records(|records| {
            let ledger = records.ledger(category);
            ledger.played = ledger.played.saturating_add(1);
        });
    }
}

/// Enters a game that has just ended. A run of levels is entered after each, as it may stop there.
pub(super) fn record(session: &Session, cx: &mut Context) {
    let Some(category) = session.category() else { return };
    let won = session.game.outcome() == Some(Outcome::Won);
    let level = session.mode.level().map(|(level, _)| level);
    let record = Record {
        run: session.run,
        tally: session.tally(),
        levels_cleared: level.unwrap_or(0) + u8::from(won),
        date: cx.config.today,
    };
    cx.progress.update_records(|records| {
        let ledger = records.ledger(category);
        if won || level.is_some() && record.tally.score > 0 {
            ledger.enter(record);
        }
        if won && !session.can_continue() {
            ledger.won = ledger.won.saturating_add(1);
        }
        if let (true, Mode::Daily(date)) = (won, session.mode) {
            records.streak.extend(date);
        }
    });
}

pub(super) fn is_last_level(session: &Session) -> bool {
    session.mode.level().is_some() && session.mode.next_level().is_none()
}

/// How long the banner has scrolled, while it does.
pub(super) fn banner_age(shown_ms: u64, cx: &Context) -> Option<u32> {
    u32::try_from(shown_ms).ok().filter(|&ms| ms < Banner::SCROLL_MS && cx.pace() == Pace::Animated)
}

/// Such as "2 hints, 1 undo".
pub(crate) fn help_taken(aids: Aids, cx: &Context) -> String {
    [
        (aids.hints, play::HINTS_USED),
        (aids.shuffles, play::SHUFFLES_USED),
        (aids.undos, play::UNDOS_USED),
    ]
    .into_iter()
    .filter(|(count, _)| *count > 0)
    .map(|(count, text)| cx.fill(text, &[&count]))
    .reduce(|list, next| cx.fill(menu::LIST, &[&list, &next]))
    .unwrap_or_else(|| cx.say(play::NO_HELP).into())
}

/// The score and time, and the pairs left if there are any.
pub(crate) fn outcome_facts(tally: Tally, game: &Game, cx: &Context) -> Vec<Fact> {
    let mut facts = Vec::from([
        cx.fact(play::SCORE, &tally.score),
        cx.fact(play::TIME, &text::clock(tally.ms)),
    ]);
    if !game.board().is_won() {
        facts.push(cx.fact(play::PAIRS, &(game.board().grid().tile_count() / 2)));
    }
    facts
}

pub(super) fn page(session: &Session, shown_ms: u64, cx: &Context) -> Form {
    let mut form = match &session.ghost {
        Some(ghost) => race_result(&session.game, ghost, cx),
        None => solo_result(session, shown_ms, cx),
    };
    let won = session.game.outcome() == Some(Outcome::Won);
    let onward = match session.mode {
        Mode::Campaign(..) | Mode::Arcade(_) => play::NEXT_LEVEL,
        Mode::Puzzle(_) => play::NEXT_PUZZLE,
        _ => play::NEW_BOARD,
    };
    let again = Command::Game(Choice::Again);
    match session.mode {
        Mode::Arcade(_) if !won => _ = form.lead(play::PLAY_AGAIN, again),
        _ if !won => _ = form.lead(play::RETRY, again),
        _ => {}
    }
    if Plan::after(session.mode).is_some() && (won || session.mode == Mode::Free) {
        form.lead(onward, Command::Game(Choice::Onward));
    }
    if !cx.is_handheld() {
        form.lead(menu::SHARE, Command::Game(Choice::Share));
        form.button(menu::WATCH, Command::Watch);
    }
    if won && session.mode.may_restart() {
        form.lead(play::PLAY_AGAIN, again);
    }
    pages::leave_row(&mut form, session);
    form
}

fn solo_result(session: &Session, shown_ms: u64, cx: &Context) -> Form {
    let Session { mode, game, .. } = session;
    let won = game.outcome() == Some(Outcome::Won);
    let (page, title) = match mode.level() {
        _ if !won => (Page::Lost, play::OUT_OF_TIME),
        Some(_) if is_last_level(session) => (Page::Victory, play::VICTORY),
        Some(_) => (Page::Cleared, play::LEVEL_CLEARED),
        None => (Page::Cleared, play::CLEARED),
    };
    let (level, levels) = mode.level().unwrap_or_default();
    let mut form = Form::new(page, cx.fill(title, &[&(level + 1)]), cx);
    let mut tally = session.tally();
    if page == Page::Victory {
        let grand = matches!(mode, Mode::Campaign(Difficulty::Hard, _));
        let text = cx.say(if grand { play::GRAND_BANNER } else { play::BANNER }).into();
        form.menu.banner = Some(Banner { text, grand, scrolled_ms: banner_age(shown_ms, cx) });
        form.menu.body.push(cx.fill(play::VICTORY_BODY, &[&levels]));
    } else if session.can_continue() {
        tally.ms = game.elapsed_ms();
        if won {
            form.paragraph(play::REWARD);
        }
    } else if matches!(mode, Mode::Arcade(_)) {
        form.paragraph(play::GAME_OVER);
    } else {
        form.menu.body.push(mode.full_name(&session.title, cx.language()));
    }
    form.menu.facts = outcome_facts(tally, game, cx);
    if matches!(mode, Mode::Daily(_)) {
        form.menu
            .facts
            .push(cx.fact(menu::STREAK, &cx.progress.records.streak.days_on(cx.config.today)));
    }
    if !session.can_continue() {
        let ledger = session.category().and_then(|category| cx.progress.records.find(category));
        if ledger.is_some_and(|ledger| ledger.best.len() > 1 && ledger.best[0].run == session.run) {
            form.paragraph(play::NEW_BEST);
        }
        if !cx.is_handheld() {
            form.menu.body.push(cx.fill(play::PLAYED_WITH, &[&help_taken(tally.aids, cx)]));
        }
    }
    form
}

fn race_result(game: &Game, ghost: &Game, cx: &Context) -> Form {
    let verdict = race::winner(game, ghost);
    let page = if verdict == play::RACE_LOST { Page::Lost } else { Page::Cleared };
    let mut form = Form::new(page, cx.say(verdict).into(), cx);
    let line = |name, runner: &Game| {
        let time = match runner.board().grid().tile_count() / 2 {
            0 => alloc::format!(
                "{}.{}",
                text::clock(runner.elapsed_ms()),
                runner.elapsed_ms() / 100 % 10
            ),
            left => cx.fill(play::PAIRS_LEFT, &[&left]),
        };
        Vec::from([
            cx.say(name).into(),
            time,
            alloc::format!("{}", runner.score()),
            help_taken(runner.aids(), cx),
        ])
    };
    form.menu.sheet = Some(Sheet {
        header: ["", cx.say(play::TIME), cx.say(play::SCORE), cx.say(play::HELP_USED)]
            .map(String::from)
            .into(),
        lines: [line(play::YOU, game), line(play::GHOST, ghost)].into(),
    });
    form
}
