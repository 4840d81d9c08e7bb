//! A client whose server is slow, silent or gone.

use lianliankan_room::{Client, Event, Greeting, Line, News, Order, Request};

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
    let _ = (client.take_orders(), client.take_news());
    client
}

#[test]
fn an_own_move_shows_at_once_and_goes_back_if_refused() {
    let mut client = racing();
    client.play(client.board().unwrap().pairs()[0], 0).unwrap();
    assert_eq!(client.own_lane().unwrap().left(), 2);
    let [Order::Send(request)] = &client.take_orders()[..] else { panic!("one move is sent") };
    let refusal = request.write().replace(r#""move""#, r#""refused","reason":"""#);
    client.receive(Event::read(&refusal), 300);
    assert_eq!((client.own_lane().unwrap().left(), client.take_news()), (4, vec![News::Corrected]));
}

#[test]
fn a_silent_line_is_replaced_and_the_seat_asked_back() {
    let mut client = racing();
    client.tick(client.wakes_at().unwrap());
    assert_eq!(client.take_orders(), [Order::Send(Request::Ping)]);
    let now = client.wakes_at().unwrap();
    client.tick(now);
    assert_eq!(client.take_orders(), [Order::Disconnect, Order::Connect]);
    client.connected(now);
    let [Order::Send(Request::Join(greeting))] = &client.take_orders()[..] else { panic!() };
    assert_eq!(greeting.token.as_ref().unwrap().reveal(), "secret");
}

#[test]
fn a_server_that_is_gone_is_given_up_and_the_board_stays() {
    let (mut client, mut now) = (racing(), 0);
    client.disconnected(now);
    assert_eq!(client.line(), &Line::Reconnecting);
    while client.line() != &Line::Lost {
        if client.take_orders().contains(&Order::Connect) {
            client.disconnected(now);
        } else {
            now = client.wakes_at().unwrap();
            client.tick(now);
        }
    }
    assert!((40_000..60_000).contains(&now), "it tries for as long as a race waits: {now}");
    assert_eq!((client.wakes_at(), client.board().unwrap().pairs().len()), (None, 2));
}
