//! Whole matches over lines that delay, repeat and drop, at every step.

use std::collections::VecDeque;

use lianliankan_room::{
    Client, ConnectionId, Event, Greeting, Item, Limits, MarkSort, Options, Outgoing, Request,
    Results, Room, SocketCommand, Status, Strength, Token,
};
use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use rules::{Board, Gravity};

const STEP_MS: u64 = 100;

/// One direction of a connection: frames, and when they arrive. `None` ends it.
type Pipe = VecDeque<(u64, Option<String>)>;

#[derive(Default)]
struct Socket {
    up: Pipe,
    down: Pipe,
    /// It loses everything from now on, and tells neither side.
    is_dead: bool,
}

struct World {
    room: Room,
    /// Each with the index of its socket.
    clients: Vec<(Client, Option<usize>)>,
    sockets: Vec<Socket>,
    random: Pcg32,
    is_stormy: bool,
    now: u64,
    results: Option<Results>,
    /// Each seat's board when the room last showed it.
    boards: Vec<Option<Board>>,
}

impl World {
    fn new(seed: u64) -> Self {
        let mut options = Options::default();
        (options.size, options.items, options.rounds) = ((8, 6), true, 3);
        options.teams = seed.is_multiple_of(3);
        options.gravity = Gravity::ALL[seed as usize % Gravity::ALL.len()];
        options.marks = MarkSort::ALL[(seed as usize % 10).min(5)..].into();
        let mut greeting = Greeting::new("Host");
        greeting.options = Some(options);
        let room = Room::open(
            ConnectionId(0),
            greeting.clone(),
            Token::new(0),
            Limits::default(),
            seed,
            0,
        );
        let mut host = Client::create(greeting, 0);
        host.take_commands();
        let guests = ["Ann", "Bo", "Cy"].map(|name| (Client::join(Greeting::new(name), 0), None));
        Self {
            room: room.unwrap(),
            clients: [(host, Some(0))].into_iter().chain(guests).collect(),
            sockets: vec![Socket::default()],
            random: Pcg32::seed_from_u64(seed),
            is_stormy: false,
            now: 0,
            results: None,
            boards: Vec::new(),
        }
    }

    fn below(&mut self, bound: usize) -> usize {
        self.random.next_u32() as usize % bound
    }

    fn mishap(&mut self, one_in: usize) -> bool {
        self.is_stormy && self.below(one_in) == 0
    }

    fn put(&mut self, socket: usize, pipe: fn(&mut Socket) -> &mut Pipe, frame: Option<String>) {
        let arrives = self.now + if self.mishap(2) { self.below(900) as u64 } else { 0 };
        // A greeting is what a connection is for, so only a new one repeats it.
        let copies =
            1 + usize::from(self.mishap(8) && !frame.iter().any(|text| text.contains("version")));
        if !self.sockets[socket].is_dead {
            pipe(&mut self.sockets[socket]).extend(vec![(arrives, frame); copies]);
        }
    }

    fn step(&mut self) {
        self.now += STEP_MS;
        (0..self.clients.len()).for_each(|who| self.run_client(who));
        for socket in 0..self.sockets.len() {
            let (connection, now) = (ConnectionId(socket as u64), self.now);
            while let Some((_, frame)) = self.sockets[socket].up.pop_front_if(|(at, _)| *at <= now)
            {
                match frame.map(|text| Request::read(&text).unwrap()) {
                    Some(Request::Join(greeting)) => {
                        self.room
                            .join(connection, &greeting, Token::new(socket as u128), now)
                            .unwrap();
                    }
                    Some(request) => self.room.receive(connection, request, now),
                    None => self.room.disconnect(connection, now),
                }
                self.run_room();
            }
        }
        self.room.tick(self.now);
        self.run_room();
    }

    fn run_room(&mut self) {
        for outgoing in self.room.take_outgoing().collect::<Vec<_>>() {
            match outgoing {
                Outgoing::Send(recipients, event) => {
                    for ConnectionId(socket) in recipients {
                        self.put(socket as usize, |socket| &mut socket.down, Some(event.write()));
                    }
                    if let Event::Result(results) = event {
                        self.results = Some(results);
                    }
                }
                Outgoing::Close(ConnectionId(socket), _) => {
                    self.put(socket as usize, |socket| &mut socket.down, None)
                }
            }
        }
        self.boards = (0..5).map(|seat| self.room.board(seat).cloned()).collect();
    }

    fn run_client(&mut self, who: usize) {
        let now = self.now;
        if let Some(socket) = self.clients[who].1.filter(|_| self.mishap(120)) {
            self.sockets[socket] = Socket { is_dead: true, ..Socket::default() };
            // Either side may notice, or neither.
            let noticed = self.below(8);
            self.sockets[socket].up.extend((noticed & 1 == 0).then_some((now + 500, None)));
            self.sockets[socket].down.extend((noticed < 7).then_some((now, None)));
        }
        let (client, socket) = &mut self.clients[who];
        while let Some(open) = *socket
            && let Some((_, frame)) = self.sockets[open].down.pop_front_if(|(at, _)| *at <= now)
        {
            match frame {
                Some(text) => client.receive(Event::read(&text), now),
                None => (_, *socket) = (client.disconnected(now), None),
            }
        }
        client.tick(now);
        client.take_updates();
        for order in client.take_commands() {
            match (order, self.clients[who].1) {
                (SocketCommand::Connect, _) => {
                    self.clients[who].1 = Some(self.sockets.len());
                    self.sockets.push(Socket::default());
                    self.clients[who].0.connected(now);
                }
                (SocketCommand::Send(request), Some(socket)) => {
                    self.put(socket, |socket| &mut socket.up, Some(request.write()));
                }
                (SocketCommand::Disconnect, Some(socket)) => {
                    self.put(socket, |socket| &mut socket.up, None);
                    self.clients[who].1 = None;
                }
                _ => {}
            }
        }
    }

    fn play(&mut self) {
        for who in 0..self.clients.len() {
            let (choice, now) = (self.below(1 << 20), self.now);
            let client = &mut self.clients[who].0;
            let pairs = client.board().filter(|_| choice.is_multiple_of(5)).map(Board::pairs);
            if let Some(pairs) = pairs.filter(|pairs| !pairs.is_empty()) {
                _ = client.play(pairs[choice / 5 % pairs.len()], now);
            } else if choice % 5 == 1 {
                client.use_item(Item::ALL[choice / 5 % Item::ALL.len()]);
            }
        }
    }

    /// Lets the lines work and the players rest, until every client must agree with the room.
    fn calm(&mut self, seed: u64) {
        self.is_stormy = false;
        (0..130).for_each(|_| self.step());
        // What a computer did in the last step is still on its way.
        (0..self.clients.len()).for_each(|who| self.run_client(who));
        for (client, _) in &self.clients {
            assert_eq!(client.status(), &Status::Open, "seed {seed}");
            if self.boards[0].is_some() {
                let lanes = client.race().unwrap().lanes();
                let shown: Vec<_> = lanes.iter().map(|lane| Some(lane.board().clone())).collect();
                assert_eq!(shown, self.boards, "seed {seed}");
            }
        }
    }
}

#[test]
fn all_clients_end_on_the_rooms_boards_and_places() {
    let seeds = std::env::var("SEEDS").map_or(20, |seeds| seeds.parse().unwrap());
    let mut drops = 0;
    for seed in 0..seeds {
        let mut world = World::new(seed);
        (0..5).for_each(|_| world.step());
        world.clients[0].0.ask(Request::Computer { name: "Fox".into(), strength: Strength::Easy });
        world.clients[0].0.ask(Request::Start);
        (0..5).for_each(|_| world.step());
        while world.results.as_ref().is_none_or(|results| results.champions.is_empty()) {
            world.is_stormy = true;
            for _ in 0..90 {
                world.play();
                world.step();
            }
            world.calm(seed);
        }
        world.calm(seed);
        let results = world.results.as_ref().unwrap();
        for (client, _) in &world.clients {
            assert_eq!(client.results(), Some(results), "seed {seed}");
            // A client that was away at the end has the result, but no boards.
            let Some(race) = client.race() else { continue };
            for place in &results.places {
                assert_eq!(
                    race.lane(place.seat).unwrap().left(),
                    usize::from(place.left),
                    "seed {seed}"
                );
            }
        }
        drops += world.sockets.iter().filter(|socket| socket.is_dead).count();
    }
    assert!(drops as u64 > 5 * seeds, "only {drops} lines dropped");
}
