//! A client whose server is slow, silent or gone.

use lianliankan_room::{Client, Event, Greeting, Request, SocketCommand, Status, Update};

/// A client at the start of a race, alone on two rows of two pairs.
fn racing() -> Client {
    let mut client = Client::join(Greeting::new("Ann"), 0);
    client.connected(0);
    for text in [
        r#"{"type":"welcome","seat":0,"token":"secret"}"#,
        r#"{"type":"clock","race":1,"elapsed_ms":0,"left_ms":600000,"seats":[0],"finished":[]}"#,
        r#"{"type":"board","seat":0,"rows":[[1,1],[2,2]],"n":0,"why":"start"}"#,
    ] {
        client.receive(Event::read(text), 0);
    }
    let _ = (client.take_commands(), client.take_updates());
    client
}

#[test]
fn an_own_move_shows_at_once_and_goes_back_if_refused() {
    let mut client = racing();
    client.play(client.board().unwrap().pairs()[0], 0).unwrap();
    assert_eq!(client.own_lane().unwrap().left(), 2);
    let [SocketCommand::Send(request)] = &client.take_commands()[..] else {
        panic!("one move is sent")
    };
    let refusal = request.write().replace(r#""move""#, r#""refused","reason":"""#);
    client.receive(Event::read(&refusal), 300);
    assert_eq!(
        (client.own_lane().unwrap().left(), client.take_updates()),
        (4, vec![Update::Corrected])
    );
}

#[test]
fn a_silent_line_is_replaced_and_the_seat_asked_back() {
    let mut client = racing();
    client.tick(client.wakes_at().unwrap());
    assert_eq!(client.take_commands(), [SocketCommand::Send(Request::Ping)]);
    let now = client.wakes_at().unwrap();
    client.tick(now);
    assert_eq!(client.take_commands(), [SocketCommand::Disconnect, SocketCommand::Connect]);
    client.connected(now);
    let [SocketCommand::Send(Request::Join(greeting))] = &client.take_commands()[..] else {
        panic!()
    };
    assert_eq!(greeting.token.as_ref().unwrap().reveal(), "secret");
}

#[test]
fn a_server_that_is_gone_is_given_up_and_the_board_stays() {
    let (mut client, mut now) = (racing(), 0);
    client.disconnected(now);
    assert_eq!(client.status(), &Status::Reconnecting);
    while client.status() != &Status::Lost {
        if client.take_commands().contains(&SocketCommand::Connect) {
            client.disconnected(now);
        } else {
            now = client.wakes_at().unwrap();
            client.tick(now);
        }
    }
    assert!((40_000..60_000).contains(&now), "it tries for as long as a race waits: {now}");
    assert_eq!((client.wakes_at(), client.board().unwrap().pairs().len()), (None, 2));
}
