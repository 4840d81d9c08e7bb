//! The Journey: fixed levels in worlds, with stars, lessons, and a way past a level that is too hard.

mod map;
mod stars;
mod trials;

use i18n::{Text, game, journey as text, menu};
use journey::World;
pub(crate) use map::Map;
use play::{Mode, NextGame, Pace, Session, Shell, SoloGame, Sound, Turning};
use rules::{Aids, Title};
pub(super) use trials::TrialScreens;

use crate::context::Context;
use crate::form::{Command, Form};
use crate::profile::LevelRecord;
use crate::route::{Destination, Next};
use crate::solo::{self, Choice, ModeScreens};
use crate::storage::slots;
use crate::text::{clock, world_name};
use crate::widgets::help_taken;
use crate::{Banner, BoardScreen, FinalScore, GameResult, Page, ResultKind, SoloParts};

/// When each earned star lands on a result, as the window draws it.
const LANDINGS_MS: [u64; 3] = [420, 800, 1180];

#[derive(Default)]
pub(super) struct Journey {
    /// What the player had of the level before the win that shows.
    before: Option<LevelRecord>,
}

fn number(session: &Session) -> u32 {
    session.spec().number.unwrap_or(1)
}

/// The sentence under the board of a level that introduces something.
fn lesson(number: u32) -> Option<Text> {
    let Some(mark) = journey::new_mark(number) else {
        return (number == 1).then_some(text::FIRST_LESSON);
    };
    Some(crate::text::marks::lesson(mark))
}

impl ModeScreens for Journey {
    fn deal(&self, mode: Mode, _: &mut Context) -> Option<Session> {
        let level = journey::Level::new(mode.spec().number?)?;
        Some(Session::new(mode, Title::default(), level.board().clone(), level.solution().to_vec()))
    }

    fn exit(&self) -> (Text, Next) {
        (text::TO_MAP, Next::Visit(Destination::Map.into()))
    }

    fn turning(&self, cx: &Context) -> Turning {
        if cx.can().window { Turning::IfCramped } else { Turning::ToFit }
    }

    fn world(&self, session: &Session) -> Option<World> {
        Some(World::of(number(session)))
    }

    /// Most levels start at once. A page comes first where there is news, or a result to beat.
    fn has_intro(&self, session: &Session, cx: &Context) -> bool {
        let number = number(session);
        number > 1 && number == *World::of(number).levels().start()
            || journey::has_new_gravity(number)
            || cx.profile.stars.level(number).is_cleared()
    }

    fn add_to_intro(&self, form: &mut Form<Choice>, session: &Session, cx: &Context) {
        let (number, relaxed) = (number(session), cx.is_relaxed());
        let record = cx.profile.stars.level(number);
        form.menu.title =
            format!("{} · {}", cx.say(world_name(World::of(number))), form.menu.title);
        form.menu.page =
            Page::Intro { goals: stars::labelled(number, record.stars, record, relaxed, cx) };
        let (facts, bests) = (&mut form.menu.facts, record.bests(relaxed));
        facts.extend(bests.wins.first().map(|best| cx.fact(text::BEST_SCORE, &best.score)));
        facts.extend(bests.fastest_ms.map(|ms| cx.fact(text::BEST_TIME, &clock(ms))));
    }

    fn bar_parts(&self, game: &SoloGame, _: &Context) -> SoloParts {
        let stars = stars::earned_if_won(number(game.session()), game.session());
        SoloParts { stars: Some(stars), ..SoloParts::default() }
    }

    fn add_to_board(&self, screen: &mut BoardScreen, game: &SoloGame, cx: &Context) {
        let (session, number) = (game.session(), number(game.session()));
        if let Some(timer) = screen.clock.as_mut().filter(|_| !session.flags.relaxed) {
            let par = clock(stars::par_ms(number, false));
            timer.time.value = cx.fill(menu::OF, &[&timer.time.value, &par]);
        }
        screen.caption = lesson(number).map(|lesson| cx.say(lesson).into());
    }

    fn can_skip(&self, session: &Session, cx: &Context) -> bool {
        cx.profile.stars.level(number(session)).may_be_passed_over()
    }

    fn on_skip(&self, session: &Session, cx: &mut Context) {
        cx.profile.update(&[slots::STARS], |all| all.stars.pass_over(number(session)));
    }

    /// A loss is named by its run and its last move, so a second look at it is no further loss.
    fn on_loss(&self, session: &Session, cx: &mut Context) {
        let last_move_ms = session.game.log().last().map_or(0, |last| last.at_ms);
        let loss = session.run.wrapping_add(last_move_ms);
        cx.profile.update(&[slots::STARS], |all| all.stars.lose(number(session), loss));
    }

    fn on_end(&mut self, session: &Session, cx: &mut Context) {
        let number = number(session);
        let (earned, win) = (stars::earned_if_won(number, session), stars::win(session));
        cx.profile.update(&[slots::STARS], |all| {
            self.before = Some(all.stars.level(number).clone());
            all.stars.win(number, earned, win, session.flags.relaxed);
        });
    }

    fn result(&self, session: &Session, shown_ms: u64, cx: &Context) -> Form<Choice> {
        let (number, game) = (number(session), &session.game);
        let (earned, kept) =
            (stars::earned_if_won(number, session), cx.profile.stars.level(number));
        let before = self.before.as_ref().unwrap_or(kept);
        let mut result = GameResult::new(ResultKind::Cleared);
        let mut form = Form::new(Page::Plain, cx.fill(game::LEVEL_CLEARED, &[&number]), cx);
        result.stars = stars::labelled(number, earned, before, session.flags.relaxed, cx);
        if game.aids() != Aids::default() {
            form.menu.body.push(cx.fill(game::PLAYED_WITH, &[&help_taken(game.aids(), false, cx)]));
        }
        if kept.stars != earned {
            form.menu.body.push(cx.fill(text::STARS_KEPT, &[&kept.count()]));
        }
        let points = session.totals().score;
        result.score = Some(FinalScore { label: cx.say(game::SCORE).into(), points });
        result.achievements = stars::achievements(number, before, session, cx);
        form.menu.facts = vec![
            cx.fact(game::TIME, &clock(game.elapsed_ms())),
            cx.fact(text::BEST_COMBO, &game.combo(session.scoring().window_ms).best()),
        ];

        let worlds @ [world, next_world] = [number, number.saturating_add(1)].map(World::of);
        let [name, next_name] = worlds.map(|world| cx.say(world_name(world)));
        if session.spec().is_finale {
            let (grand, scrolled_ms) =
                (number == journey::DESIGNED, solo::result::banner_age(shown_ms, cx));
            let text = cx.fill(text::WORLD_CLEARED, &[&name]);
            result.kind = ResultKind::Victory(Banner { text, grand, scrolled_ms });
            let news = if grand { text::GOES_ON } else { text::NEW_LOOK };
            form.menu.body.extend((!before.is_cleared()).then(|| cx.fill(news, &[&next_name])));
        }
        form.menu.page = Page::Result(result);
        let next = form.lead(game::NEXT_LEVEL, Command::Own(Choice::PlayOn(NextGame::Next)));
        if next_world != world {
            next.value = next_name.into();
        }
        form.button(game::PLAY_AGAIN, Command::Own(Choice::PlayOn(NextGame::Again)));
        form.button(menu::SHARE, Command::Own(Choice::Share));
        form
    }

    fn result_sounds(&self, session: &Session, cx: &Context) -> Vec<(u64, Sound)> {
        let earned = stars::earned_if_won(number(session), session);
        let landing = earned.iter().filter(|&&star| star && cx.pace() == Pace::Animated).count();
        LANDINGS_MS.into_iter().zip((0..).map(Sound::Star)).take(landing).collect()
    }
}
