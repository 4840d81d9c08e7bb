//! Any lines are read as messages or refused. A room takes those that are requests, and a client
//! those that are events, and what either then says reads back.

#![no_main]

use room::{Client, ConnectionId, Event, Greeting, Limits, Outgoing, Request, Room, Token};

/// Long enough for two lines to pass a countdown.
const STEP_MS: u64 = 1600;
const LINES: usize = 40;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut room: Option<Room> = None;
    let mut client = Client::join(Greeting::new("Ann"), 0);
    for (line, step) in text.lines().take(LINES).zip(0..) {
        let now = step * STEP_MS;
        client.receive(Event::read(line), now);
        if let Some(pair) = client.board().and_then(|board| board.pairs().pop()) {
            _ = client.play(pair, now);
        }
        if let Some(race) = client.race() {
            race.lanes().iter().for_each(|lane| assert!(race.place(lane.seat()).is_some()));
        }

        let Ok(request) = Request::read(line) else { continue };
        assert_eq!(Request::read(&request.write()).as_ref(), Ok(&request));
        let token = Token::new(step.into());
        // A line's indentation says who sends it.
        let sender = ConnectionId(line.bytes().take_while(|&byte| byte == b' ').count() as u64);
        match (request, &mut room) {
            (Request::Create(greeting), None) => {
                room =
                    Room::open(ConnectionId(0), *greeting, token, Limits::default(), 1, now).ok();
            }
            (Request::Join(greeting), Some(room)) => {
                _ = room.join(ConnectionId(step), &greeting, token, now);
            }
            (request, Some(room)) => room.receive(sender, request, now),
            _ => {}
        }
        for outgoing in room.iter_mut().flat_map(Room::take_outgoing) {
            if let Outgoing::Send(_, event) = outgoing {
                assert_eq!(Event::read(&event.write()), event);
            }
        }
    }
});
