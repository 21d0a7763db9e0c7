//! A mistake in a request names its field and the cure, never the parser's
//! complaint.

use serde_json::{Value, json};

use crate::server::{Answer, Server, WORDS};

#[track_caller]
fn assert_cured(answer: Answer, status: u16, cure: &str) {
    answer.fails(status, cure);
    for jargon in
        ["expected", "invalid", "variant", "column", "u32", "deserialize"]
    {
        assert!(!answer.text.contains(jargon), "{}", answer.text);
    }
}

fn with(mut request: Value, more: Value) -> Value {
    request.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    request
}

#[test]
fn each_field_of_a_game_or_a_list_is_explained() {
    let server = Server::start();
    for (path, request, cure) in [
        (
            "sittings",
            json!({ "misses": 2.5 }),
            "“Misses allowed” to a whole number",
        ),
        ("sittings", json!({ "mode": "nope" }), "no such game"),
        ("sittings", json!({ "figure": "dragon" }), "choose balloons"),
        ("sittings", json!({ "clues": 1 }), "“Show clues”"),
        ("sittings", json!({ "difficulty": "evil" }), "easy, medium or hard"),
        ("sittings", json!({ "date": "2026-02-30" }), "a real date"),
        (
            "challenges",
            json!({ "secret": "ox", "language": "Welsh?" }),
            "“Language” as a code",
        ),
        ("lists", json!({ "misses": -1 }), "“Misses allowed”"),
        ("lists/check", json!({ "misses": 2.5 }), "“Misses allowed”"),
        ("lists", json!({ "accents": "some" }), "loose or strict"),
        (
            "rooms",
            json!({ "kind": "class", "list": "animals", "words": 1.5 }),
            "“How many”",
        ),
    ] {
        assert_cured(
            server.host.post(&format!("/api/{path}"), request),
            422,
            cure,
        );
    }
}

#[test]
fn each_setting_of_a_show_is_explained() {
    let server = Server::start();
    let show = json!({ "kind": "show", "list": "phrases", "players": ["Ann", "Raj"] });
    for (more, cure) in [
        (json!({ "rounds": 2.5 }), "“Rounds”"),
        (json!({ "players": ["Ann", null] }), "each player a name"),
        (
            json!({ "settings": { "prizes": ["£500"] } }),
            "“Bonus prizes” one or more whole amounts",
        ),
        (json!({ "settings": { "prizes": [] } }), "“Bonus prizes”"),
        (json!({ "settings": { "vowel_price": 2.5 } }), "“Price of a vowel”"),
        (
            json!({ "settings": { "timers": { "reveal": "slow" } } }),
            "“Between toss-up tiles”",
        ),
    ] {
        assert_cured(
            server.host.post("/api/rooms", with(show.clone(), more)),
            422,
            cure,
        );
    }
    let room = format!(
        "/api/rooms/{}",
        crate::server::id(&server.host.post("/api/rooms", show).ok())
    );
    server.host.ask(&room, "start").ok();
    let correct = json!({ "command": "correct", "seat": 0, "total": 2.5 });
    assert_cured(
        server.host.order(&room, correct),
        422,
        "the score to a whole amount",
    );
}

#[test]
fn a_bad_address_is_explained() {
    let server = Server::start();
    let sheet =
        format!("/api/lists/{}/worksheet?versions=two", server.list(&WORDS));
    assert_cured(server.host.get(&sheet), 400, "“Different versions”");
    assert_cured(server.host.get("/figures/dragon/6/0"), 400, "no such");
}
