//! Who may do what, and how much.

use serde_json::json;

use crate::common::Sandbox;
use crate::server::{Server, WORDS};

#[test]
fn a_guest_can_play_only_the_packs_and_their_own_sittings() {
    let server = Server::start();
    let list = server.list(&WORDS);
    for request in [json!({ "list": list }), json!({ "mode": "projector" })] {
        server.guest.post("/api/sittings", request).fails(403, "host only");
    }
    let hosts = server.host.sit(json!({ "list": list }));
    server.guest.get(&hosts).fails(403, "host only");
    let give_up = json!({ "command": "give_up", "turn": 0 });
    server.guest.post(&hosts, give_up).fails(403, "host only");
    server.guest.get(&format!("/api/seats/{list}")).fails(404, "join again");
}

#[test]
fn the_hosts_link_trades_its_key_for_a_cookie() {
    let server = Server::start();
    let path = server.link.strip_prefix(&server.guest.origin).unwrap();
    let answer = server.guest.get(path);
    assert_eq!((answer.status, answer.header("location")), (303, "/"));
    let (cookie, rules) =
        answer.header("set-cookie").split_once("; ").unwrap();
    assert_eq!(rules, "HttpOnly; SameSite=Strict; Path=/api");
    let browser = server.guest.with("cookie", format!("other=1; {cookie}"));
    assert_eq!(browser.get("/api/home").ok()["host"], true);
    let wrong = server.guest.get(&path[..path.len() - 1]);
    assert!(!wrong.headers.contains_key("set-cookie"));
}

#[test]
fn only_names_that_cannot_be_a_strangers_are_answered() {
    let names = [
        "localhost:1",
        "[::1]:1",
        "192.168.1.7:1",
        "rebound.example",
        "127.0.0.1.example",
    ];
    let statuses = |options| {
        let server = Server::start_in(Sandbox::new(), options);
        names.map(|name| server.host.with("host", name).get("/").status)
    };
    assert_eq!(statuses(&[]), [200, 200, 403, 403, 403]);
    assert_eq!(statuses(&["--lan"]), [200, 200, 200, 403, 403]);
}

#[test]
fn a_refused_name_gets_a_page_and_a_script_gets_json() {
    let server = Server::start();
    let stranger = server.guest.with("host", "rebound.example");
    let page = stranger.get("/join");
    assert_eq!(page.status, 403);
    assert!(page.header("content-type").starts_with("text/html"));
    assert!(page.text.contains("Please use the address"), "{}", page.text);
    stranger.get("/api/home").fails(403, "Please use the address");
}

#[test]
fn another_sites_page_is_refused_even_with_the_key() {
    let server = Server::start();
    let from = |origin| server.host.with("origin", origin).get("/api/lists");
    for origin in ["http://other.example", "http://127.0.0.1:1", "null"] {
        from(origin).fails(403, "Other sites");
    }
    from(&server.host.origin).ok();
}

#[test]
fn every_reply_has_a_strict_policy() {
    let server = Server::start();
    let paths = [
        "/",
        "/api/lists",
        "/nowhere",
        "/static/icon.svg",
        "/figures/flower/6/1",
    ];
    for answer in paths.map(|path| server.guest.get(path)) {
        let policy = answer.header("content-security-policy");
        assert!(policy.starts_with("default-src 'none'; script-src 'self';"));
        assert!(!policy.contains("unsafe"));
        assert_eq!(answer.header("x-content-type-options"), "nosniff");
    }
}

#[test]
fn only_the_pages_own_files_are_served() {
    let server = Server::start();
    for path in
        ["/static/..%2Fhost.rs", "/static/pages", "/figures/flower/0/0"]
    {
        server.guest.get(path).fails(404, "no such");
    }
}

#[test]
fn a_bad_request_is_told_why() {
    let server = Server::start();
    let send = |body: &str| server.guest.send("POST", "/api/sittings", body);
    send("{").fails(400, "JSON");
    send(r#"{"mode":"chess"}"#).fails(422, "hangman");
    send(r#"{"misses":13}"#).fails(422, "from 1 to 12");
    send(&" ".repeat((16 << 10) + 1)).fails(413, "16 KiB");
}

#[test]
fn guessing_room_codes_is_stopped_but_a_clumsy_class_is_not() {
    let server = Server::start();
    let (code, wrong) = (server.class().1, json!("AAAAA"));
    for pupil in 0..40 {
        (0..5).for_each(|_| {
            server.try_joining(&wrong, "x").fails(404, "No room")
        });
        server.join(&code, &format!("Pupil {pupil}"));
    }
    assert!((0..2_000).any(|_| server.try_joining(&wrong, "x").status == 429));
}

#[test]
fn rooms_and_seats_have_limits() {
    let server = Server::start();
    let (room, code) = server.class();
    (0..200).for_each(|pupil| drop(server.join(&code, &pupil.to_string())));
    server.try_joining(&code, "Late").fails(422, "full");
    let request = json!({ "kind": "class", "list": server.list(&WORDS) });
    let open = || server.host.post("/api/rooms", request.clone());
    (1..250).for_each(|_| drop(open().ok()));
    open().fails(422, "250 rooms");
    server.host.post(&room, json!({ "command": "close" })).ok();
    open().ok();
}
