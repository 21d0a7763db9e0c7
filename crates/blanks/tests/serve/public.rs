//! Guests from afar, with a proxy's headers in place of the proxy.

use serde_json::{Value, json};

use crate::common::Sandbox;
use crate::server::{Client, Server, id};

const NAME: &str = "games.test";

fn start() -> Server {
    Server::start_in(Sandbox::new(), &["--public-url", "https://games.test"])
}

fn join(guest: &Client, code: &Value, nickname: &str) -> u16 {
    let request = json!({ "code": code, "nickname": nickname });
    guest.post("/api/seats", request).status
}

#[test]
fn without_the_option_the_name_is_refused_and_a_proxy_changes_nothing() {
    let server = Server::start();
    assert_eq!(server.guest.with("host", NAME).get("/join").status, 403);
    server.host.with("x-forwarded-for", "192.0.2.1").get("/api/rooms").ok();
}

#[test]
fn only_joining_and_playing_are_offered_even_with_the_key() {
    let server = start();
    let (room, code) = server.class();
    let key = &server.link[server.host.origin.len()..];
    let signs = [
        ("host", NAME),
        ("host", "GAMES.test:443"),
        ("x-forwarded-for", "127.0.0.1"),
        ("forwarded", "proto=https"),
    ];
    for (place, (name, value)) in signs.into_iter().enumerate() {
        let afar = server.host.with(name, value);
        for path in [&room, key, "/api/home", "/api/lists", "/play", "/desk"] {
            assert_eq!(afar.get(path).status, 403, "{name} {path}");
        }
        for path in ["/api/solver", "/api/sittings", "/api/challenges"] {
            afar.post(path, json!({})).fails(403, "only for joining");
        }
        assert_eq!(afar.get("/").header("location"), "/join");
        assert_eq!(join(&afar, &code, &place.to_string()), 200);
        let elsewhere = afar.with("origin", "https://other.test");
        assert_eq!(join(&elsewhere, &code, "Eve"), 403);
    }
    server.host.get(&room).ok();
}

#[test]
fn one_guests_wrong_codes_lock_out_nobody_who_has_the_link_or_a_seat() {
    let server = start();
    let (room, code) = server.class();
    let afar = server.guest.with("host", NAME);
    let seat = server.join(&code, "Ann");
    let refused = |guest: &Client| {
        (0..2000).any(|_| guest.get("/api/doors/NOPE").status == 429)
    };
    assert!(refused(&afar));
    afar.get(&seat).ok();
    let invited = server.invite(&afar, &room);
    for guest in 0..20 {
        assert_eq!(join(&invited, &code, &guest.to_string()), 200);
    }
    assert!(refused(&invited));
    let elsewhere = afar.with("x-forwarded-for", "192.0.2.7");
    assert_eq!(join(&elsewhere, &code, "Bo"), 200);
}

#[test]
fn one_guest_cannot_fill_a_room_by_claiming_other_addresses() {
    let server = start();
    let code = server.class().1;
    let from = |addresses| server.guest.with("x-forwarded-for", addresses);
    let flood = |it| {
        let guest = from(format!("198.51.100.{it}, 192.0.2.1"));
        join(&guest, &code, &format!("Eve {it}"))
    };
    let seated = (0..80).filter(|&it| flood(it) == 200).count();
    assert!((50..55).contains(&seated), "{seated}");
    assert_eq!(join(&from("192.0.2.2".into()), &code, "Ann"), 200);
}

#[test]
fn one_guest_cannot_hold_everyones_streams() {
    let server = start();
    let (afar, code) = (server.guest.with("host", NAME), server.class().1);
    let request = json!({ "code": code, "nickname": "Eve" });
    let seat =
        format!("/api/seats/{}", id(&afar.post("/api/seats", request).ok()));
    let _held = Vec::from_iter((0..8).map(|_| afar.watch(&seat)));
    assert_eq!(afar.get(&format!("{seat}/events")).status, 429);
    assert!(afar.watch(&server.join(&code, "Ann")).next().is_some());
}

#[test]
fn a_guest_needs_the_link_to_a_class_that_has_a_register() {
    let server = start();
    let register =
        server.host.post("/api/registers", json!({ "names": "Ann" }));
    let class = json!({ "kind": "class", "list": "animals", "register": id(&register.ok()) });
    let room = server.host.post("/api/rooms", class).ok();
    let door = format!("/api/doors/{}", room["code"].as_str().unwrap());
    let afar = server.guest.with("host", NAME);
    assert_eq!(afar.get(&door).status, 403);
    assert_eq!(join(&afar, &room["code"], "Ann"), 403);
    let invited = server.invite(&afar, &format!("/api/rooms/{}", id(&room)));
    assert_eq!(invited.get(&door).ok()["names"], json!(["Ann"]));
}
