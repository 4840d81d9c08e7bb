//! What a level of the Journey adds to a game: its stars, its lesson, its losses and its result.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use ::i18n::journey as words;
use rules::{Aids, Mark};

use super::{Choice, Phase, Play, pages, results};
use crate::context::{Context, Pace};
use crate::form::{Command, Form};
use crate::progress::{Trail, Win};
use crate::session::Session;
use crate::text::{self, Text, game, menu};
use crate::widgets::help_taken;
use crate::{Banner, Page, Slot, Sound, Star, Table, Tally, World, worlds};

/// When each earned star lands on a result, as the window draws it.
const LANDINGS_MS: [u64; 3] = [420, 800, 1180];

fn par_ms(number: u32, relaxed: bool) -> u32 {
    journey::par_ms(number) << u32::from(relaxed)
}

/// The stars that a win would earn now. The time counts in whole seconds, as the clock shows it.
fn in_reach(number: u32, session: &Session) -> [bool; 3] {
    let (aids, flags) = (session.game.aids(), session.flags);
    let in_time = session.game.elapsed_ms() / 1000 <= par_ms(number, flags.relaxed) / 1000;
    [true, aids == Aids::default(), in_time]
}

fn win(session: &Session) -> Win {
    Win { score: session.totals().score, ms: session.game.elapsed_ms() }
}

/// Labels the `earned` stars of a level, and says which of them are not among those `before`.
fn stars(number: u32, earned: [bool; 3], before: &Trail, relaxed: bool, cx: &Context) -> Vec<Star> {
    let par = text::clock(par_ms(number, relaxed));
    let star = |(index, label): (usize, Text)| Star {
        label: cx.fill(label, &[&par]),
        earned: earned[index],
        is_new: earned[index] && !before.stars[index],
    };
    let labels = [words::STAR_CLEARED, words::STAR_UNAIDED, words::STAR_IN_TIME];
    labels.into_iter().enumerate().map(star).collect()
}

/// Most levels start at once. A page comes first where there is news, or a result to beat.
pub(super) fn needs_intro(number: u32, cx: &Context) -> bool {
    number > 1 && worlds::opens_its_world(number)
        || journey::has_new_gravity(number)
        || cx.progress.stars.trail(number).is_cleared()
}

pub(super) fn add_goals(form: &mut Form<Choice>, number: u32, cx: &Context) {
    let (trail, world) = (cx.progress.stars.trail(number), cx.say(World::of(number).name()));
    form.menu.title = format!("{world} · {}", form.menu.title);
    form.menu.stars = stars(number, trail.stars, trail, cx.is_relaxed(), cx);
    let bests = trail.bests(cx.is_relaxed());
    form.menu.facts.extend(bests.wins.first().map(|best| cx.fact(words::BEST_SCORE, &best.score)));
    form.menu.facts.extend(bests.fastest_ms.map(|ms| cx.fact(words::BEST_TIME, &text::clock(ms))));
}

pub(super) fn on_table(mut table: Table, number: u32, session: &Session, cx: &Context) -> Table {
    table.stars = Some(in_reach(number, session));
    if let Some(clock) = table.clock.as_mut().filter(|_| !session.flags.relaxed) {
        let par = text::clock(par_ms(number, false));
        clock.time.value = cx.fill(menu::OF, &[&clock.time.value, &par]);
    }
    table.caption = lesson(number).map(|lesson| cx.say(lesson).into());
    table
}

fn lesson(number: u32) -> Option<Text> {
    match journey::new_mark(number) {
        Some(Mark::Ice) => Some(words::ICE_LESSON),
        Some(Mark::Crate) => Some(words::CRATE_LESSON),
        Some(Mark::Lock(_)) => Some(words::LOCK_LESSON),
        Some(Mark::Veil) => Some(words::VEIL_LESSON),
        Some(Mark::Bomb(_)) => Some(words::BOMB_LESSON),
        _ => (number == 1).then_some(words::FIRST_LESSON),
    }
}

pub(super) fn pass_over_row(form: &mut Form<Choice>, session: &Session, cx: &Context) {
    let level = session.spec().journey_level();
    if level.is_some_and(|number| cx.progress.stars.trail(number).may_be_passed_over()) {
        form.button(words::PASS_OVER, Command::Own(Choice::PassOver));
    }
}

impl Play {
    pub(super) fn award_stars(&mut self, cx: &mut Context) {
        let session = &self.session;
        let Some(number) = session.spec().journey_level() else { return };
        cx.progress.update(&[Slot::STARS], |all| {
            self.trail_before = Some(all.stars.trail(number).clone());
            all.stars.win(number, in_reach(number, session), win(session), session.flags.relaxed);
        });
    }

    /// Looking at the same dead end again is no further loss.
    pub(super) fn count_loss(&self, cx: &mut Context) {
        let Session { game, run, .. } = &self.session;
        let Some(number) = self.session.spec().journey_level() else { return };
        let loss = run.wrapping_add(game.log().last().map_or(0, |last| last.at_ms));
        cx.progress.update(&[Slot::STARS], |all| all.stars.lose(number, loss));
    }

    pub(super) fn pass_over(&mut self, cx: &mut Context) {
        let Some(number) = self.session.spec().journey_level() else { return };
        cx.progress.update(&[Slot::STARS], |all| all.stars.pass_over(number));
        self.onward(cx);
    }

    /// When the stars of the result that shows land.
    pub(super) fn landings(&self, cx: &Context) -> impl Iterator<Item = u64> + use<> {
        let (since, count) = match (&self.phase, self.session.spec().journey_level()) {
            (&Phase::Over(since), Some(number)) if cx.pace() == Pace::Animated => {
                (since, in_reach(number, &self.session).into_iter().filter(|&it| it).count())
            }
            _ => (0, 0),
        };
        LANDINGS_MS.into_iter().take(count).map(move |ms| since + ms)
    }

    /// Sounds the last star that landed in the time that has just passed.
    pub(super) fn sound_landing(&self, ms: u64, cx: &mut Context) {
        let passed = cx.now - ms + 1..=cx.now;
        if let Some((_, before)) =
            self.landings(cx).zip(0..).filter(|(at, _)| passed.contains(at)).last()
        {
            cx.sound(Sound::Star(before));
        }
    }
}

pub(super) fn result(play: &Play, number: u32, shown_ms: u64, cx: &Context) -> Form<Choice> {
    let session = &play.session;
    let before = play.trail_before.as_ref().unwrap_or(cx.progress.stars.trail(number));
    let mut form = Form::new(Page::Cleared, cx.fill(game::LEVEL_CLEARED, &[&number]), cx);
    let (earned, kept) = (in_reach(number, session), cx.progress.stars.trail(number));
    form.menu.stars = stars(number, earned, before, session.flags.relaxed, cx);
    if session.game.aids() != Aids::default() {
        let help = help_taken(session.game.aids(), false, cx);
        form.menu.body.push(cx.fill(game::PLAYED_WITH, &[&help]));
    }
    if kept.stars != earned {
        form.menu.body.push(cx.fill(words::STARS_KEPT, &[&kept.count()]));
    }
    form.menu.tally = Some(Tally { label: cx.say(game::SCORE).into(), points: win(session).score });
    form.menu.honours = honours(number, before, session, cx);
    form.menu.facts.push(cx.fact(game::TIME, &text::clock(session.game.elapsed_ms())));
    form.menu.facts.push(cx.fact(words::BEST_COMBO, &session.combo().best()));

    let next = number.saturating_add(1);
    let next_world = cx.say(World::of(next).name());
    if worlds::is_finale(number) {
        let grand = number == journey::DESIGNED;
        let text = cx.fill(words::WORLD_CLEARED, &[&cx.say(World::of(number).name())]);
        let scrolled_ms = results::banner_age(shown_ms, cx);
        (form.menu.page, form.menu.banner) =
            (Page::Victory, Some(Banner { text, grand, scrolled_ms }));
        let news = if grand { words::GOES_ON } else { words::NEW_LOOK };
        form.menu.body.extend((!before.is_cleared()).then(|| cx.fill(news, &[&next_world])));
    }
    let onward = form.lead(game::NEXT_LEVEL, Command::Own(Choice::Onward));
    if World::of(next) != World::of(number) {
        onward.value = next_world.into();
    }
    form.button(game::PLAY_AGAIN, Command::Own(Choice::Again));
    form.button(menu::SHARE, Command::Own(Choice::Share));
    pages::leave_row(&mut form, session);
    form
}

/// How a win stands among the earlier ones, if there are any.
fn honours(number: u32, before: &Trail, session: &Session, cx: &Context) -> Vec<String> {
    let (win, relaxed) = (win(session), session.flags.relaxed);
    let Some(fastest_ms) = before.bests(relaxed).fastest_ms else { return Vec::new() };
    let place =
        cx.progress.stars.trail(number).bests(relaxed).wins.iter().position(|&it| it == win);
    let rank = place.map(|place| match place {
        0 => cx.say(game::NEW_BEST).into(),
        _ => cx.fill(game::RANKED, &[&(place + 1)]),
    });
    let is_fastest = win.ms / 1000 < fastest_ms / 1000;
    rank.into_iter().chain(is_fastest.then(|| cx.say(words::NEW_BEST_TIME).into())).collect()
}
