//! Who won a race, and who won the match. Equals share a rank, and a shared first is a draw.

use alloc::vec::Vec;
use core::cmp::Reverse;

use super::Room;
use crate::lane::Lane;
use crate::race::{Race, To};
use crate::words::ClassList;
use crate::{Event, Place, Results, Seat};

/// The seats on the sides of those who pass a test, and whether that is more than one side.
fn sides(places: &[Place], is_first: impl Fn(&Place) -> bool) -> (Vec<Seat>, bool) {
    let side = |place: &Place| place.team.ok_or(place.seat);
    let firsts: Vec<_> = places.iter().filter(|place| is_first(place)).map(side).collect();
    let members = places.iter().filter(|place| firsts.contains(&side(place)));
    (members.map(|place| place.seat).collect(), firsts.iter().any(|side| *side != firsts[0]))
}

/// One more than the number of those that come before `own`.
fn rank<K: Ord>(own: &K, all: &[K]) -> u16 {
    1 + all.iter().filter(|other| *other < own).count() as u16
}

impl Results {
    /// Ends the match: by the most wins, and then by the rank in the last race.
    pub(super) fn decide(&mut self, rounds: u8) {
        let key = |place: &Place| (Reverse(place.wins), place.rank);
        let keys: Vec<_> = self.places.iter().map(key).collect();
        let standing = |place: &Place| rank(&key(place), &keys);
        (self.champions, self.draw) = sides(&self.places, |place| standing(place) == 1);
        if rounds > 1 {
            self.places.iter_mut().for_each(|place| place.standing = Some(standing(place)));
        }
    }
}

impl Room {
    /// Ranks a race as it stands, and gives its winners their win.
    pub(super) fn rank_race(&mut self, race: &Race) -> Results {
        let wins = |seat| self.occupant_at(seat).map_or(0, |who| self.occupants[who].member.wins);
        let mut lanes = race.ranking();
        // Whoever never saw the board did not lose on it, unless they have a stake in the match.
        lanes.retain(|lane| lane.was_seen || wins(lane.seat) > 0);
        let key = |lane: &Lane| (lane.left, (lane.left == 0).then_some(lane.move_order));
        let keys: Vec<_> = lanes.iter().map(|lane| key(lane)).collect();
        let place = |lane: &Lane| Place {
            rank: rank(&key(lane), &keys),
            wins: wins(lane.seat),
            left: lane.left,
            ms: (lane.left == 0).then(|| lane.moved_at - race.started),
            score: lane.combo.score(),
            misses: lane.misses,
            missed: lane.missed.clone(),
            ..self.places.iter().find(|place| place.seat == lane.seat).cloned().unwrap_or_default()
        };
        let mut places: Vec<Place> = lanes.into_iter().map(place).collect();
        let (winners, draw) = sides(&places, |place| place.rank == 1);
        for place in places.iter_mut().filter(|place| !draw && winners.contains(&place.seat)) {
            place.wins += 1;
            if let Ok(who) = self.occupant_at(place.seat) {
                self.occupants[who].member.wins = place.wins;
            }
        }
        let missed = self.list.as_ref().map(ClassList::missed).unwrap_or_default();
        Results { race: self.races, places, champions: Vec::new(), draw, missed }
    }

    /// Sends the results, and keeps them for those who are away.
    pub(super) fn publish(&mut self, results: Results) {
        self.occupants.iter_mut().for_each(|occupant| occupant.saw_race = true);
        self.results = Some(results.clone());
        if self.list.is_none() {
            return self.send(To::All, Event::Result(results));
        }
        for who in 0..self.occupants.len() {
            self.send_results(self.occupants[who].member.seat);
        }
    }

    /// Only the teacher learns which rows another pupil missed, and their device.
    pub(super) fn send_results(&mut self, seat: Seat) {
        let Some(mut results) = self.results.clone() else { return };
        let is_hidden = |place: &&mut Place| seat != self.owner && seat != place.seat;
        for place in results.places.iter_mut().filter(is_hidden) {
            (place.missed, place.device) = (Vec::new(), None);
        }
        self.send(To::Seat(seat), Event::Result(results));
    }
}
