//! The solver's route, and its two guards.

use serde_json::json;

use crate::server::{Server, WORDS, words_in};

const SOLVER: &str = "/api/solver";

#[test]
fn only_the_host_can_search_the_hosts_lists() {
    let server = Server::start();
    let list = server.list(&WORDS);
    let on = |list: &str| json!({ "board": "q____a", "list": list });
    let hosts = server.host.post(SOLVER, on(&list)).ok();
    assert_eq!(words_in(&hosts), ["quokka"]);
    for key in [&*list, "no-such-list"] {
        server.guest.post(SOLVER, on(key)).fails(403, "host only");
    }
    server.host.post(SOLVER, on("no-such-list")).fails(404, "no such list");
    let guests = server.guest.post(SOLVER, on("food")).ok();
    assert_eq!(words_in(&guests), [""; 0]);
}

#[test]
fn others_are_kept_out_while_a_room_is_open_unless_the_host_allows_them() {
    let server = Server::start();
    let board = json!({ "board": "_at", "list": "animals" });
    let guest = || server.guest.post(SOLVER, board.clone());
    let turn = |during_rooms: bool| {
        let choice = json!({ "during_rooms": during_rooms });
        let reply =
            server.host.send("PUT", "/api/solver/switch", &choice.to_string());
        assert_eq!(reply.ok(), choice);
    };
    let (class, _) = server.class();
    guest().fails(422, "solver is off");
    server.host.post(SOLVER, board.clone()).ok();
    server.host.post(&class, json!({ "command": "close" })).ok();
    guest().ok();
    let show =
        json!({ "kind": "show", "list": "phrases", "players": ["A", "B"] });
    server.host.post("/api/rooms", show).ok();
    guest().fails(422, "solver is off");
    turn(true);
    guest().ok();
    turn(false);
    guest().fails(422, "solver is off");
}
