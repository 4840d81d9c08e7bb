//! The ladder: races against ever stronger computers, each in another world.

use i18n::{menu, together};
use play::{Category, Shell};
use room::{Lobby, MarkSort, Options, Strength};
use rules::Gravity;

use super::choices;
use crate::World;
use crate::context::Context;
use crate::form::{Command, Form};
use crate::profile::SnapshotKind;
use crate::route::Destination;
use crate::scene::{Nothing, Scene, Shown};

/// How strong the rivals are and how many, and the board's size, gravity and marks.
type Rules = (Strength, usize, (u8, u8), Gravity, &'static [MarkSort]);

/// Records name a step by its place here.
const STEPS: [Rules; 10] = [
    (Strength::Easy, 1, (8, 6), Gravity::None, &[]),
    (Strength::Easy, 2, (8, 6), Gravity::Down, &[]),
    (Strength::Easy, 4, (8, 6), Gravity::None, &[MarkSort::Ice]),
    (Strength::Medium, 1, (8, 6), Gravity::None, &[MarkSort::Crate]),
    (Strength::Medium, 2, (8, 6), Gravity::None, &[MarkSort::Lock]),
    (Strength::Medium, 4, (8, 6), Gravity::None, &[MarkSort::Veil]),
    (Strength::Hard, 1, (8, 6), Gravity::None, &[MarkSort::Bomb]),
    (Strength::Hard, 2, (8, 6), Gravity::SplitVertical, &[]),
    (Strength::Hard, 4, (12, 8), Gravity::None, &[]),
    (Strength::Hard, 7, (12, 8), Gravity::None, MarkSort::ALL),
];

/// One step of the ladder, from 0.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Rung(u8);

impl Rung {
    fn all() -> impl Iterator<Item = Self> {
        (0..STEPS.len() as u8).map(Self)
    }

    /// The lowest that the player has yet to win, unless all are won.
    pub(super) fn next(cx: &Context) -> Option<Self> {
        let tables = cx.profile.results.tables(false);
        Self::all().find(|rung| tables.find(rung.category()).is_none_or(|table| table.won == 0))
    }

    /// The one to race on: the next, or else the top again.
    pub(super) fn current(cx: &Context) -> Self {
        Self::next(cx).unwrap_or(Self(STEPS.len() as u8 - 1))
    }

    /// The one whose rules and rivals a room has. So a saved match needs no note of it.
    pub(super) fn of(lobby: &Lobby) -> Option<Self> {
        let computers: Vec<_> = lobby.members.iter().filter_map(|it| it.computer).collect();
        Self::all().find(|rung| rung.options() == lobby.options && rung.rivals() == computers)
    }

    pub(super) fn rivals(self) -> Vec<Strength> {
        let (strength, count, ..) = STEPS[usize::from(self.0)];
        vec![strength; count]
    }

    /// The first race is a plain one, and items come with the second.
    pub(super) fn options(self) -> Options {
        let (.., size, gravity, marks) = STEPS[usize::from(self.0)];
        Options { size, gravity, marks: marks.into(), items: self.0 > 0, ..Options::default() }
    }

    pub(super) fn category(self) -> Category {
        Category::Ladder(self.0)
    }

    pub(super) fn world(self) -> World {
        World::ALL[usize::from(self.0) % World::ALL.len()]
    }

    /// Such as "3 / 10".
    pub(super) fn place(self, cx: &Context) -> String {
        cx.fill(menu::OF, &[&(self.0 + 1), &STEPS.len()])
    }
}

pub(crate) struct LadderPage;

impl Scene for LadderPage {
    type Choice = Nothing;

    fn show(&self, cx: &Context) -> Shown {
        let (rung, is_at_top) = (Rung::current(cx), Rung::next(cx).is_none());
        let rivals = rung.rivals();
        let mut form = Form::titled(together::COMPUTER, cx);
        form.paragraph(if is_at_top { together::LADDER_TOP } else { together::LADDER_BODY });
        form.menu.body.push(choices::summary(&rung.options(), cx));
        form.menu.facts = vec![
            cx.fact(together::LADDER, &rung.place(cx)),
            cx.fact(together::RIVALS, &rivals.len()),
            cx.fact(together::STRENGTH, &cx.say(choices::strength_name(rivals[0]))),
        ];
        super::offer_start(&mut form, SnapshotKind::ComputerRace, Destination::RaceLadder, cx);
        form.button(together::CUSTOM, Command::Go(Destination::Rivals));
        form.into()
    }

    fn world(&self, cx: &Context) -> Option<World> {
        Some(Rung::current(cx).world())
    }
}
