//! The view of a race.

use i18n::together;
use play::{LAST_SECONDS, Orientation, Shell};
use room::{Client, Hand, Item, LaneView, Member, RaceView, Status};
use rules::{Board, Cell, Edge, Grid, Mark};

use super::super::Connection;
use super::super::connection::has_cleared;
use super::super::dialogs::can_finish_alone;
use super::super::texts::{self, ItemButton};
use super::{Race, flip, new_controller};
use crate::context::Context;
use crate::rooms::choices;
use crate::text::{self, game, menu};
use crate::widgets::button;
use crate::{Action, BoardScreen, Button, Clock, Combo, Contest, Fact, Purpose, Rival};

/// The clock counts down once the end is this near.
const ENDING_MS: u64 = 60_000;

/// Holds the board's place during the countdown, when the room has not shown it yet.
fn blank(client: &Client) -> Board {
    let options = &client.lobby().options;
    let (columns, rows) = choices::size(options);
    let side = |cells: usize| cells.clamp(1, Grid::MAX_SIDE);
    let grid = Grid::filled(side(columns), side(rows), Cell::Empty).expect("the sides are clamped");
    Board::new(grid, options.gravity, Edge::Open)
}

fn as_shown(grid: &Grid, orientation: Orientation) -> Grid {
    let size = orientation.pos(grid.size());
    let mut shown = Grid::filled(size.column.into(), size.row.into(), Cell::Empty)
        .expect("the size of a grid, perhaps turned");
    grid.iter().for_each(|(pos, cell)| _ = shown.set(orientation.pos(pos), cell));
    shown
}

fn clock(race: Option<&RaceView>, now: u64, cx: &Context) -> Clock {
    let left = race.map(|race| race.left_ms(now)).filter(|left| *left <= ENDING_MS);
    let time = match left {
        Some(left) => cx.fact(game::TIME_LEFT, &text::clock(left as u32 + 999)),
        None => cx.fact(game::TIME, &text::clock(race.map_or(0, |it| it.elapsed_ms(now)) as u32)),
    };
    let urgent = left.is_some_and(|left| left <= u64::from(LAST_SECONDS) * 1000);
    Clock { time, left_permille: None, urgent }
}

fn combo(race: &RaceView, now: u64) -> Option<Combo> {
    crate::widgets::combo(race.combo(), race.combo().multiplier(), race.elapsed_ms(now) as u32)
}

impl Race {
    /// One person's screen. The first holds the second's.
    pub(in super::super) fn show(
        &self,
        room: &Connection,
        person: usize,
        cx: &Context,
    ) -> BoardScreen {
        let (client, now) = (room.client(person), room.now(cx));
        let (race, lane) = (client.race(), client.own_lane());
        let is_playing = self.is_playing(room, person, cx);
        // A watcher sees the leader's board, unless that would show a class its answers.
        let leader =
            race.and_then(|race| race.lanes().iter().min_by_key(|it| race.place(it.seat())));
        let leader = leader.filter(|_| !room.is_class());
        let (blank, idle) = (blank(client), new_controller(room));
        let board = lane.or(leader).map_or(&blank, LaneView::board);
        let controller = if lane.is_some() { &self.controllers[person] } else { &idle };
        let orientation = controller.orientation(board.grid(), cx);
        let has_second = person == 0 && room.people() > 1;
        let purpose = Purpose::Race {
            contest: self.contest(room, person, &blank, orientation, cx).into(),
            is_watching: !is_playing,
            second_player: has_second.then(|| self.show(room, 1, cx).into()),
        };
        let heading = heading(room, person, cx);
        let waits = !is_playing && room.own_member().is_some_and(|member| member.queued);
        let caption = match place(room, person, cx) {
            Some(Fact { label, value }) if !is_playing => {
                Some(format!("{} {label} {value}", cx.say(together::CLEARED)))
            }
            _ => waits.then(|| cx.say(together::PLAYS_NEXT).into()),
        };
        let mut screen = BoardScreen {
            caption,
            score: is_playing.then(|| cx.fact(game::SCORE, &lane.map_or(0, LaneView::score))),
            clock: Some(clock(race, now, cx)),
            combo: race.filter(|_| is_playing).and_then(|race| combo(race, now)),
            buttons: buttons(room, person, is_playing, cx),
            ..BoardScreen::bare(purpose, heading, board, controller, cx)
        };
        let view = &mut screen.board;
        view.cursor = view.cursor.filter(|_| lane.is_some());
        if person > 0 {
            view.cursor = self.second_has_cursor.then_some(controller.cursor);
        }
        let fogged = lane.map_or(&[][..], |lane| lane.fogged(now));
        for tile in
            view.tiles.iter_mut().filter(|tile| fogged.contains(&orientation.pos(tile.cell)))
        {
            tile.mark = Some(Mark::Veil);
        }
        if room.is_mirrored(person, cx) {
            flip::flip(view);
        }
        if room.is_class() && is_playing {
            // The words need the room that rivals would take.
            screen.score = screen.contest().and_then(|contest| contest.place.clone());
        } else if room.is_class() {
            let finished = race.map_or(0, |race| race.finished().len());
            let all = racer_count(room);
            screen.pairs = cx.fact(together::FINISHED, &cx.fill(menu::OF, &[&finished, &all]));
        }
        screen
    }

    /// A racer who has cleared their board watches their friends, once the last link has faded.
    fn is_playing(&self, room: &Connection, person: usize, cx: &Context) -> bool {
        let has_friends = !room.is_local() && !room.is_class() && racers(room).count() > 1;
        let is_done =
            has_cleared(room.client(person)) && !self.controllers[person].is_moving(cx.now);
        is_racer(room, person) && !(has_friends && is_done)
    }

    fn contest(
        &self,
        room: &Connection,
        person: usize,
        blank: &Board,
        orientation: Orientation,
        cx: &Context,
    ) -> Contest {
        let client = room.client(person);
        let own = client.seat();
        let is_playing = self.is_playing(room, person, cx);
        let shows_others = room.people() == 1 && !(room.is_class() && is_racer(room, person));
        let others = racers(room).filter(|member| Some(member.seat) != own && shows_others);
        let is_frozen = room.effect_ms(person, Item::Freeze, cx) > 0;
        let has_cleared = is_playing && client.own_lane().is_some_and(|lane| lane.left() == 0);
        let alert =
            has_cleared.then_some(together::CLEARED).or(is_frozen.then_some(together::FROZEN));
        let countdown = client.countdown_ms(room.now(cx));
        Contest {
            place: place(room, person, cx).filter(|_| is_playing),
            rivals: others.map(|member| self.rival(room, member, blank, orientation, cx)).collect(),
            countdown: countdown.map(|ms| ms.div_ceil(1000).clamp(1, 9) as u8),
            alert: alert.map(|alert| cx.say(alert).into()),
            is_frozen,
            hides_boards: room.is_class(),
            shows_notice: self.is_notice_for(person, cx),
        }
    }

    fn rival(
        &self,
        room: &Connection,
        member: &Member,
        blank: &Board,
        orientation: Orientation,
        cx: &Context,
    ) -> Rival {
        let client = room.first();
        let lane = client.race().and_then(|race| race.lane(member.seat));
        let place = client.race().and_then(|race| race.place(member.seat));
        let (left, tiles) = lane.map_or((0, 1), |lane| (lane.left(), lane.dealt().max(1)));
        let remark = match self.remarks.iter().find(|(seat, ..)| *seat == member.seat) {
            Some(&(_, remark, _)) => cx.say(remark),
            None if member.away => cx.say(together::AWAY),
            None => "",
        };
        let pairs = cx.count(game::PAIRS_LEFT, left / 2);
        Rival {
            name: member.name.clone(),
            place: place.map(|place| place as u8),
            grid: as_shown(lane.map_or(blank, LaneView::board).grid(), orientation),
            cleared_permille: lane
                .map_or(0, |_| (tiles.saturating_sub(left) * 1000 / tiles) as u16),
            team: client.lobby().options.teams.then_some(member.team.min(1)),
            remark: remark.into(),
            spoken: cx.fill(menu::LIST, &[&member.name, &pairs]),
        }
    }

    /// The time until the next frame of an animation, another second on a clock, or the end of an
    /// attack or a remark.
    pub(in super::super) fn wakes_in(&self, room: &Connection, cx: &Context) -> Option<u64> {
        let (client, now) = (room.first(), room.now(cx));
        let second = |ms: u64| ms.saturating_sub(1) % 1000 + 1;
        let clock = client.race().map(|race| match race.left_ms(now) {
            left @ 1..=ENDING_MS => second(left),
            _ => 1000 - race.elapsed_ms(now) % 1000,
        });
        let countdown = client.countdown_ms(now).filter(|ms| *ms > 0).map(second);
        let effects = (0..room.people())
            .flat_map(|person| Item::ALL.iter().map(move |&item| room.effect_ms(person, item, cx)));
        let remarks = self.remarks.iter().map(|(.., until)| until.saturating_sub(cx.now));
        let frame = self.controllers.iter().any(|it| it.is_moving(cx.now)).then_some(0);
        effects.chain(remarks).filter(|ms| *ms > 0).chain(clock).chain(countdown).chain(frame).min()
    }
}

fn is_racer(room: &Connection, person: usize) -> bool {
    let client = room.client(person);
    match client.race() {
        Some(_) => client.own_lane().is_some(),
        None => racers(room).any(|member| Some(member.seat) == client.seat()),
    }
}

/// A racer's place as things stand, such as "2 / 4".
fn place(room: &Connection, person: usize, cx: &Context) -> Option<Fact> {
    let client = room.client(person);
    let place = client.race().zip(client.seat()).and_then(|(race, seat)| race.place(seat));
    let count = racer_count(room);
    let place = place.map_or("–".into(), |place| cx.fill(menu::OF, &[&place, &count]));
    is_racer(room, person).then(|| cx.fact(together::PLACE, &place))
}

/// It counts those who have left a running race too, as their boards still have a place.
fn racer_count(room: &Connection) -> usize {
    room.first().race().map_or_else(|| racers(room).count(), |race| race.lanes().len())
}

fn racers(room: &Connection) -> impl Iterator<Item = &Member> {
    let client = room.first();
    client.lobby().members.iter().filter(|member| match client.race() {
        Some(race) => race.lane(member.seat).is_some(),
        None => !member.watching,
    })
}

/// Such as "Round 2 · Red team · Shield".
fn heading(room: &Connection, person: usize, cx: &Context) -> String {
    let client = room.client(person);
    let title: String = match client.seat() {
        Some(seat) if room.people() > 1 => room.name(seat, cx).into(),
        _ if client.lobby().options.rounds > 1 => {
            cx.fill(together::ROUND, &[&client.lobby().round])
        }
        _ if let Some(rung) = room.rung() => {
            format!("{} {}", cx.say(together::LADDER), rung.place(cx))
        }
        _ if room.is_local() => cx.say(together::RACE).into(),
        _ => room.title(cx),
    };
    let team = room.own_member().filter(|member| room.lobby().options.teams && !member.watching);
    let shield = client.race().filter(|race| race.hand().shielded).map(|_| together::SHIELD);
    let notes = team.map(|member| texts::team(member.team)).into_iter().chain(shield);
    notes.fold(title, |heading, note| heading + " · " + cx.say(note))
}

fn buttons(room: &Connection, person: usize, is_playing: bool, cx: &Context) -> Vec<Button> {
    let client = room.client(person);
    let hand = client.race().map(RaceView::hand);
    let mut buttons = Vec::new();
    if is_playing {
        // A board of words never needs a shuffle.
        let given: &[_] =
            if room.is_class() { &[Item::Hint] } else { &[Item::Hint, Item::Shuffle] };
        for &item in given {
            let ItemButton { action, name, .. } = texts::item(item);
            let count = hand.map(|it| it.count(item));
            let enabled = count.is_some_and(|count| count > 0);
            buttons.push(Button {
                count: count.map(|it| it as u32),
                ..button(action, name, enabled, cx)
            });
        }
    }
    if is_playing && client.lobby().options.items {
        // Three places, full or empty, so that no button moves under a finger.
        let held = hand.into_iter().flat_map(|hand| &hand.items);
        let held = held.filter(|item| !matches!(item, Item::Hint | Item::Shuffle));
        let held =
            held.map(|&item| texts::item(item)).map(|it| button(it.action, it.name, true, cx));
        let empty = std::iter::repeat_with(|| button(Action::NoItem, together::ITEM, false, cx));
        buttons.extend(held.chain(empty).take(Hand::MOST_EARNED));
    }
    buttons.push(match room.is_local() {
        true => button(Action::Pause, game::PAUSE, true, cx),
        false => Button {
            is_suggested: *client.status() == Status::Reconnecting && can_finish_alone(room),
            ..button(Action::Options, together::MENU, true, cx)
        },
    });
    buttons
}
