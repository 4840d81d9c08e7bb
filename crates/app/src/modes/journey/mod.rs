//! The Journey: fixed levels in worlds, with stars, lessons, and a way past a level that is too hard.

mod map;
mod trials;
mod wins;

use i18n::{Text, game, journey as text, menu};
use journey::World;
pub(crate) use map::Map;
use play::{Mode, NextGame, Session, Shell, SoloGame, Sound, Turning};
use rules::{Aids, Title};
pub(super) use trials::Trials;

use super::stars;
use crate::context::Context;
use crate::form::{Command, Form};
use crate::profile::LevelRecord;
use crate::route::{Destination, Next};
use crate::setting::Setting;
use crate::solo::{self, Choice, ModeScreens};
use crate::text::{clock, world_name};
use crate::widgets::help_taken;
use crate::{Banner, BoardScreen, Control, FinalScore, GameResult, Page, ResultKind, SoloParts};

const PERFECT_TO_JUMP: usize = 3;
const LONGEST_JUMP: u32 = 5;

#[derive(Default)]
pub(super) struct Journey {
    /// What the player had of the level before the win that shows.
    before: Option<LevelRecord>,
}

fn number(session: &Session) -> u32 {
    session.spec().number.unwrap_or(1)
}

fn exit_to_map() -> (Text, Next) {
    (text::TO_MAP, Next::Visit(Destination::Map.into()))
}

/// The sentence under the board of a level that introduces something.
fn lesson(number: u32) -> Option<Text> {
    let Some(mark) = journey::new_mark(number) else {
        return (number == 1).then_some(text::FIRST_LESSON);
    };
    Some(crate::text::marks::lesson(mark))
}

/// The level that a perfect player may try instead of the next. Clearing it opens those between.
///
/// A jump passes over no lesson, no new gravity and no world's last level.
fn jump_from(number: u32, cx: &Context) -> Option<u32> {
    let stars = &cx.profile.stars;
    let has_news = |&level: &u32| {
        lesson(level).is_some() || journey::has_new_gravity(level) || level % World::LEVELS <= 1
    };
    let (next, furthest) = (number.checked_add(1)?, number.checked_add(LONGEST_JUMP)?);
    let level = (next..furthest).find(has_news).unwrap_or(furthest);
    (stars.current() == next && stars.are_last_perfect(PERFECT_TO_JUMP) && level > next)
        .then_some(level)
}

impl ModeScreens for Journey {
    fn deal(&self, mode: Mode, _: &mut Context) -> Option<Session> {
        let level = journey::Level::new(mode.spec().number?)?;
        Some(Session::new(mode, Title::default(), level.board().clone(), level.solution().to_vec()))
    }

    fn exit(&self) -> (Text, Next) {
        exit_to_map()
    }

    fn turning(&self, cx: &Context) -> Turning {
        super::sizes::upright_if_it_fits(cx)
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
        form.menu.page = Page::Intro {
            goals: stars::labelled(record.stars, record.stars, wins::par_ms(number, relaxed), cx),
        };
        let (facts, bests) = (&mut form.menu.facts, record.bests(relaxed));
        facts.extend(bests.wins.first().map(|best| cx.fact(text::BEST_SCORE, &best.score)));
        facts.extend(bests.fastest_ms.map(|ms| cx.fact(text::BEST_TIME, &clock(ms))));
    }

    fn bar_parts(&self, game: &SoloGame, _: &Context) -> SoloParts {
        let stars = wins::stars_if_won(number(game.session()), game.session());
        SoloParts { stars: Some(stars), ..SoloParts::default() }
    }

    fn add_to_board(&self, screen: &mut BoardScreen, game: &SoloGame, cx: &Context) {
        let (session, number) = (game.session(), number(game.session()));
        if !session.flags.relaxed {
            stars::show_par(screen, wins::par_ms(number, false), cx);
        }
        screen.caption = lesson(number).map(|lesson| cx.say(lesson).into());
    }

    fn skip_label(&self, session: &Session, cx: &Context) -> Option<Text> {
        cx.profile.stars.level(number(session)).may_be_passed_over().then_some(text::PASS_OVER)
    }

    fn on_skip(&self, session: &Session, cx: &mut Context) {
        cx.profile.update_stars(|stars| stars.pass_over(number(session)));
    }

    /// A loss is named by its run and its last move, so a second look at it is no further loss.
    fn on_loss(&self, session: &Session, cx: &mut Context) {
        let last_move_ms = session.game.log().last().map_or(0, |last| last.at_ms);
        let loss = session.run.wrapping_add(last_move_ms);
        cx.profile.update_stars(|stars| stars.lose(number(session), loss));
    }

    fn on_end(&mut self, session: &Session, cx: &mut Context) {
        let number = number(session);
        let (earned, win) = (wins::stars_if_won(number, session), wins::win(session));
        cx.profile.update_stars(|stars| {
            self.before = Some(stars.level(number).clone());
            stars.win(number, earned, win, session.flags.relaxed);
        });
    }

    fn result(&self, session: &Session, shown_ms: u64, cx: &Context) -> Form<Choice> {
        let (number, game) = (number(session), &session.game);
        let (earned, kept) = (wins::stars_if_won(number, session), cx.profile.stars.level(number));
        let before = self.before.as_ref().unwrap_or(kept);
        let mut result = GameResult::new(ResultKind::Cleared);
        let mut form = Form::new(Page::Plain, cx.fill(game::LEVEL_CLEARED, &[&number]), cx);
        result.stars =
            stars::labelled(earned, before.stars, wins::par_ms(number, session.flags.relaxed), cx);
        if game.aids() != Aids::default() {
            form.menu.body.push(cx.fill(game::PLAYED_WITH, &[&help_taken(game.aids(), false, cx)]));
        }
        if kept.stars != earned {
            form.menu.body.push(cx.fill(text::STARS_KEPT, &[&kept.count()]));
        }
        let points = session.totals().score;
        result.score = Some(FinalScore { label: cx.say(game::SCORE).into(), points });
        result.achievements = wins::achievements(number, before, session, cx);
        form.menu.facts = vec![
            cx.fact(game::TIME, &clock(game.elapsed_ms())),
            cx.fact(text::BEST_COMBO, &game.combo(session.scoring().window_ms).best()),
        ];

        let worlds @ [world, next_world] = [number, number.saturating_add(1)].map(World::of);
        let [name, next_name] = worlds.map(|world| cx.say(world_name(world)));
        let earns_look = session.spec().is_finale && !before.is_cleared() && cx.can().window;
        if session.spec().is_finale {
            let (grand, scrolled_ms) =
                (number == journey::DESIGNED, solo::result::banner_age(shown_ms, cx));
            let text = cx.fill(text::WORLD_CLEARED, &[&name]);
            result.kind = ResultKind::Victory(Banner { text, grand, scrolled_ms });
            if earns_look {
                form.paragraph(text::NEW_LOOK);
            }
            if grand && !before.is_cleared() {
                form.paragraph(text::GOES_ON);
            }
        }
        form.menu.page = Page::Result(result);
        let next = form.lead(game::NEXT_LEVEL, Command::Own(Choice::PlayOn(NextGame::Next)));
        if next_world != world {
            next.value = next_name.into();
        }
        if let Some(level) = jump_from(number, cx) {
            let command = Command::Go(Destination::New(Mode::Journey(level)));
            form.row(&cx.fill(text::JUMP, &[&level]), Control::Button, command).about =
                cx.say(text::JUMP_IS).into();
        }
        if earns_look {
            let is_used = cx.profile.settings.look == Some(world);
            form.switch(text::USE_LOOK, is_used, Command::Set(Setting::LookOf(world)));
        }
        form.button(game::PLAY_AGAIN, Command::Own(Choice::PlayOn(NextGame::Again)));
        form.button(menu::SHARE, Command::Own(Choice::Share));
        form
    }

    fn result_sounds(&self, session: &Session, cx: &Context) -> Vec<(u64, Sound)> {
        stars::landings(wins::stars_if_won(number(session), session), cx)
    }
}
