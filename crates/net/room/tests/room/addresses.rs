//! Codes, servers and links, as people type and paste them.

use lianliankan_room::{Code, Invitation, Server};

#[test]
fn a_code_is_read_as_it_is_typed() {
    for text in ["K70112", "k7o il2", " K70-112\n", "Ｋ７０１１２"] {
        assert_eq!(text.parse::<Code>().unwrap().to_string(), "K70112");
    }
    for text in ["", "K7011", "K701123", "K7011U", "房间房间房间"] {
        assert!(text.parse::<Code>().is_err(), "{text}");
    }
}

#[test]
fn a_server_is_read_as_it_is_typed() {
    for (text, address) in [
        ("localhost", "ws://localhost:8080"),
        ("Pi.local", "ws://pi.local:8080"),
        ("１９２。１６８。１。５：９０００ ", "ws://192.168.1.5:9000"),
        ("[::1]", "ws://[::1]:8080"),
        ("[::1]:81", "ws://[::1]:81"),
        ("example.org", "wss://example.org"),
        ("example.org:443/a", "wss://example.org/a"),
        ("example.org:8080", "ws://example.org:8080"),
        ("HTTP://example.org:80/a/index.html?from=chat#x", "ws://example.org/a"),
    ] {
        assert_eq!(text.parse::<Server>().unwrap().to_string(), address);
    }
    for text in
        ["", "ws://", "ftp://a", "a b", "a:99999", "good.org@bad.org", "a/\u{1b}", "ex\u{430}.org"]
    {
        assert!(text.parse::<Server>().is_err(), "{text}");
    }
}

#[test]
fn a_link_to_a_plain_server_never_goes_through_a_page_that_could_not_reach_it() {
    let server: Server = "192.168.1.5".parse().unwrap();
    let link = |site| server.link(Code::new(1), Some(site));
    assert_eq!(link("https://example.org/"), "http://192.168.1.5:8080/#room=000001");
    assert_eq!(
        link("http://pi.local/"),
        "http://pi.local/#room=000001&server=ws://192.168.1.5:8080"
    );
}

#[test]
fn a_link_leads_back_to_its_room_from_within_a_message() {
    let (server, code): (Server, _) = ("wss://example.org/a".parse().unwrap(), Code::new(1));
    let own = server.link(code, Some("https://example.org/a/"));
    assert_eq!(own, "https://example.org/a/#room=000001");
    let other = server.link(code, Some("https://example.com/"));
    assert_eq!(other, "https://example.com/#room=000001&server=wss://example.org/a");
    for text in [
        format!("来玩：{own}。"),
        format!("Link:{own}."),
        format!("({other})"),
        server.socket(code),
    ] {
        let found = Invitation::read(&text).unwrap();
        assert_eq!((&found.server, found.code), (&server, code), "{text}");
    }
    assert_eq!(Invitation::read("https://example.org/#room=1"), None);
}
