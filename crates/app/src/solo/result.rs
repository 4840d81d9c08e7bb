//! The page at the end of a game, and what can be shared of it.

use i18n::{Text, game, menu, shisen};
use play::{Difficulty, Ending, Mode, NextGame, Pace, Session, Shell, Totals};

use super::{Choice, ModeScreens, ghost};
use crate::context::Context;
use crate::form::{Command, Form};
use crate::route::Shareable;
use crate::widgets::{self, help_taken, outcome_facts, result_line};
use crate::{Banner, GameResult, Page, ResultKind, share_title, text};

/// How long a victory's banner has scrolled, while it does.
pub(crate) fn banner_age(shown_ms: u64, cx: &Context) -> Option<u32> {
    u32::try_from(shown_ms).ok().filter(|&ms| ms < Banner::SCROLL_MS && cx.pace() == Pace::Animated)
}

/// The usual result, with every row but the one that leaves.
pub(crate) fn page(session: &Session, shown_ms: u64, cx: &Context) -> Form<Choice> {
    let mut form = match &session.ghost {
        Some(ghost) => ghost::result(session, ghost, cx),
        None => summary(session, shown_ms, cx),
    };
    add_rows(&mut form, session, cx);
    form
}

/// The same for a game that nothing follows, where leaving is the main thing to do.
pub(crate) fn page_led_by(exit: Text, session: &Session, cx: &Context) -> Form<Choice> {
    let mut form = summary(session, 0, cx);
    form.lead(exit, Command::Back);
    add_rows(&mut form, session, cx);
    form
}

fn add_rows(form: &mut Form<Choice>, session: &Session, cx: &Context) {
    // After a win, sharing comes before playing the same board again.
    let is_repeat = |(next, _): &(NextGame, _)| *next == NextGame::Again && session.is_won();
    let (repeats, others): (Vec<_>, _) = session.next_games().into_iter().partition(is_repeat);
    for (next, label) in others {
        let row = form.lead(label, Command::Own(Choice::PlayOn(next)));
        if next == NextGame::WithoutLimit {
            row.about = cx.say(game::UNRANKED).into();
        }
    }
    form.lead(menu::SHARE, Command::Own(Choice::Share));
    form.button(menu::WATCH, Command::Own(Choice::Watch));
    for (next, label) in repeats {
        form.button(label, Command::Own(Choice::PlayOn(next)));
    }
}

fn summary(session: &Session, shown_ms: u64, cx: &Context) -> Form<Choice> {
    let summary = session.summary(cx.locale());
    let mut result = GameResult::new(match summary.ending {
        Ending::Lost => ResultKind::Lost,
        Ending::Cleared => ResultKind::Cleared,
        Ending::Victory => {
            let grand = matches!(session.mode, Mode::Campaign(Difficulty::Hard, _));
            let text = cx.say(if grand { game::GRAND_BANNER } else { game::BANNER }).into();
            ResultKind::Victory(Banner { text, grand, scrolled_ms: banner_age(shown_ms, cx) })
        }
    });
    let mut form = Form::new(Page::Plain, summary.title, cx);
    form.menu.body.extend(summary.remark);
    form.menu.body.extend(session.spec().level.is_none().then(|| name_with_size(session, cx)));
    form.menu.facts = outcome_facts(summary.totals, &session.game, cx);
    if !session.can_continue() {
        let honour = cx.profile.results.tables(session.flags.relaxed).honour(session, cx.locale());
        if cx.can().window { &mut result.achievements } else { &mut form.menu.body }.extend(honour);
        let help = help_taken(summary.totals.aids, session.flags.seen, cx);
        form.menu.body.push(cx.fill(game::PLAYED_WITH, &[&help]));
        form.menu.body.extend(best_and_average(session, cx));
    }
    form.menu.page = Page::Result(result);
    form
}

/// The game's name, with the size if that is what its records go by.
fn name_with_size(session: &Session, cx: &Context) -> String {
    let grid = session.game.start().grid();
    let (columns, rows) = (grid.columns(), grid.rows());
    let mut parts = vec![session.full_name(cx.locale())];
    if session.spec().deals_anew() {
        parts.push(text::size(columns.max(rows), columns.min(rows)));
    }
    if session.category().is_some_and(|category| category.has_gravity()) {
        parts.push(cx.say(shisen::GRAVITY).into());
    }
    parts.join(" · ")
}

/// What to hold a result against, once there are others.
fn best_and_average(session: &Session, cx: &Context) -> Option<String> {
    let (relaxed, category) = (session.flags.relaxed, session.category()?);
    let best = cx.profile.results.tables(relaxed).find(category)?.best_merit()?;
    let averages =
        cx.profile.results.recent.averages((relaxed, category)).filter(|it| it.count > 1)?;
    let [best, average] = [best, averages.all].map(|it| widgets::merit(it, category));
    Some(cx.fill(shisen::BEST_AND_AVERAGE, &[&best, &average]))
}

/// The board and, once it has ended, the run. A run of levels is shared one level at a time.
pub(super) fn shareable(session: &Session, screens: &dyn ModeScreens, cx: &Context) -> Shareable {
    let game = &session.game;
    let totals = if session.spec().level.is_some() {
        Totals::default().plus(game)
    } else {
        session.totals()
    };
    let mut line = result_line(&session.full_name(cx.locale()), totals, session.flags.seen, cx);
    if session.pairs_left() > 0 {
        line += &format!(" · {}", cx.count(game::PAIRS_LEFT, session.pairs_left()));
    }
    let title = share_title::of(session.mode, cx.locale()).unwrap_or_else(|| session.title.clone());
    let mut shareable = Shareable::of_board(title, game.start().clone());
    if game.outcome().is_some() {
        (shareable.run, shareable.result) = (Some(game.clone()), Some(line));
    }
    screens.add_to_shared(&mut shareable, session, cx);
    shareable
}
