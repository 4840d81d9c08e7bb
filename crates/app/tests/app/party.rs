//! Players in one room, who share a clock.

use std::cell::RefCell;
use std::rc::Rc;

use lianliankan_app::Input;

use crate::player::Player;
use crate::switchboard::{Exchange, Handset};

/// Matches any pair, quickly enough for a combo, and without waiting.
pub(crate) fn match_one(player: &mut Player) {
    let pair = player.pairs()[0];
    player.tap(pair.0);
    player.tap(pair.1);
}

#[derive(Default)]
pub(crate) struct Party {
    pub(crate) exchange: Rc<RefCell<Exchange>>,
    pub(crate) players: Vec<Player>,
    pub(crate) link: String,
    now: u64,
}

impl Party {
    pub(crate) fn connect(&self, mut player: Player) -> Player {
        player.app.set_network(Box::new(Handset::new(self.exchange.clone(), false)));
        player
    }

    /// Closes a player's page, and loads it again after a time.
    pub(crate) fn reload(&mut self, who: usize, after_ms: u64) {
        self.players[who] = self.players[who].restarted();
        self.wait(after_ms);
        self.players[who].app.set_network(Box::new(Handset::new(self.exchange.clone(), true)));
        self.wait(2000);
    }

    /// A host, and a guest who came by the link.
    pub(crate) fn new() -> Self {
        let mut party = Self::default();
        let mut host = party.connect(Player::new(1));
        host.follow(&["Play together", "With friends", "Create a room"]);
        host.send(Input::Text("Ann".into()));
        assert!(party.exchange.borrow().dialled.is_empty());
        host.press("Create a room");
        party.players.push(host);
        party.wait(400);
        party.link = party.players[0].take("Copy the link");
        party.invite("<b>Bo\x1b[2J", "Join");
        party
    }

    /// Opens the link, types a name and presses `how`, with no time for the room to answer.
    pub(crate) fn arrive(&mut self, name: &str, how: &str) -> &mut Player {
        let mut guest = self.connect(Player::new(self.players.len() as u64 + 1));
        guest.open(&format!("Come! {}", self.link));
        assert!(guest.menu().body[0].contains("games.example"));
        guest.send(Input::Text(name.into()));
        guest.press(how);
        self.players.push_mut(guest)
    }

    pub(crate) fn invite(&mut self, name: &str, how: &str) {
        self.arrive(name, how);
        self.wait(1000);
    }

    pub(crate) fn wait(&mut self, ms: u64) {
        for _ in 0..ms / 100 {
            self.now += 100;
            self.exchange.borrow_mut().tick(self.now);
            self.players.iter_mut().for_each(|player| player.wait(100));
        }
    }

    /// The same two, after the countdown.
    pub(crate) fn racing() -> Self {
        let mut party = Self::new();
        party.players[0].press("Start");
        party.wait(4000);
        party
    }

    /// Lets one player clear their board.
    pub(crate) fn clear(&mut self, who: usize) {
        while self.players[who].grid().tile_count() > 0 {
            match_one(&mut self.players[who]);
            self.wait(200);
        }
    }
}
