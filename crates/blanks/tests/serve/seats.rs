//! A seat can be recovered, and nobody takes one unasked.

use serde_json::{Value, json};

use crate::server::{Answer, Server, secret};

fn key(digit: char) -> String {
    digit.to_string().repeat(32)
}

fn route(digit: char) -> String {
    format!("/api/seats/{}", key(digit))
}

/// Ann's request to a route, from the device whose key is all this digit.
fn ask(server: &Server, to: &str, code: &Value, digit: char) -> Answer {
    let request =
        json!({ "code": code, "nickname": "ann", "key": key(digit) });
    server.guest.post(&format!("/api/{to}"), request)
}

fn answer(
    server: &Server,
    room: &str,
    command: &str,
    claim: &Value,
) -> Answer {
    server
        .host
        .post(room, json!({ "command": command, "claim": claim["number"] }))
}

#[test]
fn a_join_whose_reply_was_lost_gets_the_same_seat() {
    let server = Server::start();
    let (room, code) = server.class();
    let first = ask(&server, "seats", &code, 'a').ok();
    let server = server.restart();
    assert_eq!(ask(&server, "seats", &code, 'a').ok(), first);
    assert_eq!(
        server.host.get(&room).ok()["pupils"]["rows"],
        json!([["ann", "0", "0", ""]])
    );
    ask(&server, "seats", &code, 'b').fails(409, "that nickname");
    server.try_joining(&code, "ANN").fails(409, "that nickname");
    ask(&server, "seats", &server.class().1, 'a').fails(422, "key");
}

#[test]
fn the_host_moves_a_seat_to_one_device_and_shuts_the_others_out() {
    let server = Server::start();
    let ((room, code), guest) = (server.class(), server.guest.clone());
    let old = server.join(&code, "Ann");
    guest.guess(&old, secret(&guest.get(&old).ok()));
    let [hers, rival] =
        ['a', 'b'].map(|it| ask(&server, "claims", &code, it).ok());
    assert!(hers["state"] == "waiting" && hers["number"] != rival["number"]);
    guest.get(&route('a')).fails(404, "join again");
    assert_eq!(guest.get(&old).ok()["claims"], json!([]));
    guest
        .post(&old, json!({ "command": "admit", "claim": hers["number"] }))
        .fails(422, "not a command");
    answer(&server, &room, "admit", &hers).ok();
    answer(&server, &room, "admit", &rival).fails(422, "stopped asking");
    assert_eq!(ask(&server, "claims", &code, 'a').ok()["id"], key('a'));
    assert_eq!(ask(&server, "claims", &code, 'b').ok()["state"], "refused");
    let server = server.restart();
    assert_eq!(server.guest.get(&route('a')).ok()["solved"], 1);
    server.guest.get(&old).fails(404, "join again");
}

#[test]
fn a_refused_claim_changes_nothing_and_claims_do_not_pile_up() {
    let server = Server::start();
    let (room, code) = server.class();
    let seat = server.join(&code, "Ann");
    let claim = ask(&server, "claims", &code, 'a').ok();
    answer(&server, &room, "refuse", &claim).ok();
    assert_eq!(ask(&server, "claims", &code, 'a').ok()["state"], "refused");
    assert_eq!(server.guest.get(&seat).ok()["nickname"], "Ann");
    "0123456789"
        .chars()
        .for_each(|it| _ = ask(&server, "claims", &code, it).ok());
    assert_eq!(
        server.host.get(&room).ok()["claims"].as_array().unwrap().len(),
        3
    );
}

#[test]
fn a_phone_gets_its_place_in_a_show_back() {
    let server = Server::start();
    let show =
        json!({ "kind": "show", "list": "phrases", "players": ["A", "B"] });
    let show = server.host.post("/api/rooms", show).ok();
    let (room, code) =
        (format!("/api/rooms/{}", crate::server::id(&show)), &show["code"]);
    let sit = json!({ "command": "sit", "seat": 1 });
    server.guest.post(&server.join(code, "Ann"), sit).ok();
    answer(&server, &room, "admit", &ask(&server, "claims", code, 'a').ok())
        .ok();
    assert_eq!(server.guest.get(&route('a')).ok()["show"]["you"], 1);
}
