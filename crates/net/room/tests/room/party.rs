//! A room whose connections are lists of JSON, as a stranger's client would see them.

use std::collections::BTreeMap;

use lianliankan_room::{ConnectionId, Event, Limits, Outgoing, Request, Room, Seat, Token};
use rules::{Board, Pair};
use serde_json::{Value, json};

pub(crate) struct Party {
    pub(crate) room: Room,
    pub(crate) now: u64,
    heard: BTreeMap<u64, Vec<Value>>,
    moves: BTreeMap<Seat, u64>,
    /// Every message to anyone.
    pub(crate) log: Vec<Value>,
}

pub(crate) fn spell(pair: Pair) -> Value {
    json!([[pair.0.row, pair.0.column], [pair.1.row, pair.1.column]])
}

impl Party {
    /// Connection 0 sends a `create` with these further fields.
    pub(crate) fn create(mut fields: Value, seed: u64) -> Self {
        (fields["type"], fields["version"], fields["name"]) =
            (json!("create"), json!(1), json!("P0"));
        let Ok(Request::Create(greeting)) = Request::read(&fields.to_string()) else { panic!() };
        let room =
            Room::open(ConnectionId(0), *greeting, Token::new(0), Limits::default(), seed, 0);
        let (heard, moves) = Default::default();
        let mut party = Self { room: room.unwrap(), now: 0, heard, moves, log: Vec::new() };
        party.collect();
        party
    }

    /// Each player's connection has the number of their seat.
    pub(crate) fn seated(players: u64, options: Value, seed: u64) -> Self {
        let mut party = Self::create(json!({"options": options}), seed);
        (1..players).for_each(|who| party.join(who));
        party
    }

    pub(crate) fn racing(players: u64, options: Value, seed: u64) -> Self {
        let mut party = Self::seated(players, options, seed);
        party.start();
        party
    }

    pub(crate) fn start(&mut self) {
        self.say(0, json!({"type": "start"}));
        self.wait(3000);
    }

    pub(crate) fn join(&mut self, who: u64) {
        let name = format!("P{who}");
        self.say(who, json!({"type": "join", "version": 1, "name": name, "device": 100 + who}));
    }

    pub(crate) fn come_back(&mut self, who: u64, old: u64) {
        let token = self.last(old, "welcome")["token"].clone();
        self.say(who, json!({"type": "join", "version": 1, "token": token}));
    }

    pub(crate) fn say(&mut self, who: u64, message: Value) {
        let outcome = Request::read(&message.to_string()).and_then(|request| match request {
            Request::Join(greeting) => {
                self.room.join(ConnectionId(who), &greeting, Token::new(who.into()), self.now)
            }
            request => {
                self.room.receive(ConnectionId(who), request, self.now);
                Ok(())
            }
        });
        self.collect();
        if let Err(error) = outcome {
            self.hear(&[ConnectionId(who)], &Event::Error(error));
        }
    }

    /// The cause of the error that a message gets, or `null`.
    pub(crate) fn refusal(&mut self, who: u64, message: Value) -> Value {
        let before = self.all(who, "error").len();
        self.say(who, message);
        self.all(who, "error").get(before).map_or(Value::Null, |error| error["cause"].clone())
    }

    pub(crate) fn drop(&mut self, who: u64) {
        self.room.disconnect(ConnectionId(who), self.now);
        self.collect();
    }

    pub(crate) fn wait(&mut self, ms: u64) {
        self.now += ms;
        self.room.tick(self.now);
        self.collect();
    }

    pub(crate) fn board(&self, seat: u64) -> Board {
        self.room.board(seat as Seat).expect("a running race").clone()
    }

    /// Plays some legal pair.
    pub(crate) fn play(&mut self, seat: u64) {
        self.play_pair(seat, self.board(seat).pairs()[0]);
    }

    pub(crate) fn play_pair(&mut self, seat: u64, pair: Pair) {
        let n = self.moves.get(&(seat as Seat)).map_or(1, |n| n + 1);
        self.say(seat, json!({"type": "move", "n": n, "pair": spell(pair)}));
    }

    pub(crate) fn clear(&mut self, seat: u64) {
        while self.room.board(seat as Seat).is_some_and(|board| !board.is_won()) {
            self.play(seat);
            self.wait(10);
        }
    }

    pub(crate) fn all(&self, who: u64, sort: &str) -> Vec<&Value> {
        self.heard.get(&who).into_iter().flatten().filter(|said| said["type"] == sort).collect()
    }

    pub(crate) fn last(&self, who: u64, sort: &str) -> &Value {
        self.all(who, sort).pop().unwrap_or_else(|| panic!("{who} has heard no {sort}"))
    }

    /// One field of each entry of a list in the last message of a sort.
    pub(crate) fn column(&self, who: u64, sort: &str, list: &str, field: &str) -> Value {
        let entries = self.last(who, sort)[list].as_array().unwrap();
        entries.iter().map(|entry| entry[field].clone()).collect()
    }

    fn collect(&mut self) {
        for outgoing in self.room.take_outgoing().collect::<Vec<_>>() {
            match outgoing {
                Outgoing::Send(recipients, event) => self.hear(&recipients, &event),
                Outgoing::Close(recipient, Some(error)) => {
                    self.hear(&[recipient], &Event::Error(error))
                }
                Outgoing::Close(_, None) => {}
            }
        }
    }

    fn hear(&mut self, recipients: &[ConnectionId], event: &Event) {
        assert_eq!(&Event::read(&event.write()), event);
        match event {
            Event::Countdown { .. } => self.moves.clear(),
            Event::Moved { seat, n, .. } => _ = self.moves.insert(*seat, (*n).into()),
            _ => {}
        }
        let said: Value = serde_json::from_str(&event.write()).unwrap();
        recipients.iter().for_each(|who| self.heard.entry(who.0).or_default().push(said.clone()));
        self.log.push(said);
    }
}
