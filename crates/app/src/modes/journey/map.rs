//! The Journey's map.

use i18n::journey as text;
use i18n::rated;
use journey::Trial;
use play::{Category, Mode, Shell};

use crate::context::Context;
use crate::form::{Command, Form};
use crate::route::Destination;
use crate::scene::{Nothing, Scene, Shown};
use crate::text::{clock, game, menu, world_name};
use crate::{Control, Detail, Page, Reach, Stop, TrialStop, World};

const STARS: usize = 3;

pub(crate) struct Map;

impl Scene for Map {
    type Choice = Nothing;

    fn show(&self, cx: &Context) -> Shown {
        let (stars, current) = (&cx.profile.stars, cx.profile.stars.current());
        let sign = |world: World| {
            let most = STARS * world.levels().count();
            let earned = cx.fill(menu::OF, &[&stars.count(world.levels()), &most]);
            cx.fact(world_name(world), &earned)
        };
        let worlds = World::ALL.into_iter().map(sign).collect();
        let mut form =
            Form::new(Page::Map { worlds }, cx.say(text::JOURNEY).into(), cx).with_back();
        for world in World::ALL {
            world.levels().for_each(|number| level_row(&mut form, number, current, cx));
        }
        let earned = stars.count(1..=current) as u32;
        Trial::all().for_each(|trial| trial_row(&mut form, trial, (current, earned), cx));
        // The endless levels are not on the map, and only this row leads to them.
        form.row(&cx.fill(text::PLAY_LEVEL, &[&current]), Control::Primary, enter(current));
        form.menu.selected =
            if current > journey::DESIGNED { form.commands.len() } else { current as usize } - 1;
        form.into()
    }

    fn world(&self, cx: &Context) -> Option<World> {
        Some(World::of(cx.profile.stars.current()))
    }
}

fn enter(number: u32) -> Command {
    Command::Go(Destination::New(Mode::Journey(number)))
}

fn level_row(form: &mut Form, number: u32, current: u32, cx: &Context) {
    let record = cx.profile.stars.level(number);
    let reach = match number {
        _ if number > current => Reach::Locked,
        _ if number == current => Reach::Current,
        _ if record.is_cleared() => Reach::Cleared,
        _ => Reach::Open,
    };
    let row = form.row(&cx.fill(game::LEVEL, &[&number]), Control::Button, enter(number));
    row.enabled = reach != Reach::Locked;
    row.value = match reach {
        Reach::Locked => cx.say(text::LOCKED).into(),
        Reach::Current => String::new(),
        _ => {
            let earned = cx.fill(text::OF_THREE_STARS, &[&record.count()]);
            let best = record.bests(cx.is_relaxed()).fastest_ms.map(clock);
            best.iter().fold(earned, |earned, best| format!("{earned} · {best}"))
        }
    };
    row.detail = Some(Detail::Level(Stop {
        number,
        world: World::of(number),
        stars: record.stars,
        reach,
        teaches: journey::new_mark(number),
        is_finale: Mode::Journey(number).spec().is_finale,
    }));
}

fn trial_row(form: &mut Form, trial: Trial, (current, stars): (u32, u32), cx: &Context) {
    let (number, level, stars_needed) = (trial.number(), trial.level(), trial.stars_needed());
    let best = cx.profile.results.best(Category::Trial(number));
    let (reach, value) = match best {
        Some(best) => (Reach::Cleared, clock(best.totals.ms)),
        None if current >= level && stars >= stars_needed => (Reach::Open, String::new()),
        None => (Reach::Locked, cx.fill(rated::OPENS, &[&level, &stars, &stars_needed])),
    };
    let command = Command::Go(Destination::New(Mode::Trial(number)));
    let row = form.row(&cx.fill(rated::TRIAL_NUMBER, &[&number]), Control::Button, command);
    (row.enabled, row.value) = (reach != Reach::Locked, value);
    row.detail = Some(Detail::Trial(TrialStop { level, stars_needed, reach }));
}
