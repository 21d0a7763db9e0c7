//! A class, from joining to results.

use serde_json::json;

use crate::server::{Server, secret, words_in};

#[test]
fn a_pupil_is_told_each_word_only_when_its_game_ends() {
    let server = Server::start();
    let (pupil, seat) = (&server.guest, server.join(&server.class().1, "Ann"));
    for solved in 1..=3 {
        let view = pupil.guess(&seat, "a");
        assert_eq!(
            (words_in(&view).len(), &view["game"]["matches"]),
            (0, &json!(null))
        );
        pupil.ask(&seat, "hint").fails(422, "no hint");
        pupil.ask(&seat, "next").fails(422, "not possible");
        let won = pupil.guess(&seat, secret(&view));
        assert_eq!(
            (words_in(&won), &won["solved"]),
            (vec![secret(&view)], &json!(solved))
        );
        assert_eq!(pupil.ask(&seat, "next").status == 200, solved < 3);
    }
}

#[test]
fn a_command_from_an_earlier_turn_costs_nothing() {
    let server = Server::start();
    let seat = server.join(&server.class().1, "Ann");
    let turn = server.guest.get(&seat).ok()["turn"].take();
    let guess =
        |text| json!({ "command": "guess", "text": text, "turn": turn });
    let view = server.guest.post(&seat, guess("x")).ok();
    server.guest.post(&seat, guess("z")).fails(409, "moved on");
    assert_eq!(server.guest.get(&seat).ok(), view);
}

#[test]
fn results_rank_the_words_and_keep_a_nickname_as_text() {
    let server = Server::start();
    let (room, code) = server.class();
    let (pupil, seat) = (&server.guest, server.join(&code, "=1+1"));
    let mut view = pupil.get(&seat).ok();
    while view["solved"] != 3 {
        match (secret(&view), view["again"] == true) {
            ("narwhal", false) => {
                pupil.guess(&seat, "z");
                pupil.ask(&seat, "give_up").ok()
            }
            (word, _) => pupil.guess(&seat, word),
        };
        pupil.ask(&seat, "next");
        view = pupil.get(&seat).ok();
    }
    let csv = |table| server.host.get(&format!("{room}/csv/{table}")).text;
    assert_eq!(
        csv("words"),
        "\u{feff}Word,Played by,Missed by,Wrong guesses each\n\
         narwhal,1,1,1.0\nquokka,1,0,0.0\npygmy owl,1,0,0.0\n"
    );
    assert!(csv("pupils").ends_with("\n'=1+1,3,2,narwhal\n"));
}

#[test]
fn the_stage_follows_progress_and_is_never_sent_a_word() {
    let server = Server::start();
    let (room, code) = server.class();
    let mut stage = server.host.watch(&format!("{room}/stage"));
    assert_eq!(stage.next().unwrap()["pupils"], json!([]));
    let seat = server.join(&code, "Ann");
    server.guest.guess(&seat, secret(&server.guest.get(&seat).ok()));
    let view = stage.find(|view| view["pupils"][0]["solved"] == 1).unwrap();
    assert_eq!(words_in(&view), [""; 0]);
    assert_eq!(words_in(&server.host.watch(&room).next().unwrap()).len(), 3);
}

#[test]
fn codes_are_forgiving_and_nicknames_are_distinct() {
    let server = Server::start();
    let code = server.class().1;
    let typed = format!(" {} ", code.as_str().unwrap().to_ascii_lowercase());
    server.join(&json!(typed), "Zoë");
    server.try_joining(&code, " ZOE\u{308} ").fails(409, "choose another");
    server.try_joining(&code, "\u{200b} ").fails(422, "type a nickname");
    server.try_joining(&code, &"a".repeat(25)).fails(422, "24 characters");
}

#[test]
fn removing_a_pupil_and_closing_a_room_reach_the_pupils_at_once() {
    let server = Server::start();
    let (room, code) = server.class();
    let seats = ["Ann", "Bob"].map(|name| server.join(&code, name));
    let [ann, mut bob] = seats.each_ref().map(|seat| server.guest.watch(seat));
    server
        .host
        .post(&room, json!({ "command": "remove", "nickname": "Ann" }))
        .ok();
    ann.for_each(|view| assert_eq!(view["nickname"], "Ann"));
    server.guest.get(&seats[0]).fails(404, "join again");
    server.host.post(&room, json!({ "command": "close" })).ok();
    assert!(bob.find(|view| view["open"] == false).unwrap()["game"].is_null());
    server.guest.ask(&seats[1], "give_up").fails(422, "closed");
    server.try_joining(&code, "Cy").fails(404, "No room");
}

#[test]
fn a_class_survives_a_restart_and_the_loss_of_its_list() {
    let server = Server::start();
    let (room, code) = server.class();
    let seat = server.join(&code, "Ann");
    server.guest.ask(&seat, "give_up").ok();
    server.guest.ask(&seat, "next").ok();
    let before = (server.guest.guess(&seat, "a"), server.host.get(&room).ok());
    let list = crate::server::id(&server.host.get("/api/lists").ok()[0]);
    server.host.send("DELETE", &format!("/api/lists/{list}"), "").ok();
    let server = server.restart();
    assert_eq!(
        (server.guest.get(&seat).ok(), server.host.get(&room).ok()),
        before
    );
    assert_eq!(server.host.get("/api/history").ok()["played"], 0);
}

#[test]
fn an_idle_room_expires_and_its_results_stay_until_they_are_deleted() {
    let server = Server::start();
    let ((idle, code), (busy, _)) = (server.class(), server.class());
    let seat = server.join(&code, "Ann");
    let sandbox = server.stop().0;
    let database =
        rusqlite::Connection::open(sandbox.home().join("blanks.db"));
    let age = "UPDATE rooms SET touched = touched - 25 * 3600 * 1000000 WHERE code = ?";
    database.unwrap().execute(age, [code.as_str()]).unwrap();
    let server = Server::start_in(sandbox, &[]);
    assert_eq!(server.host.get(&busy).ok()["open"], true);
    let results = server.host.get(&idle).ok();
    assert_eq!(
        (&results["open"], &results["pupils"]["rows"][0][0]),
        (&json!(false), &json!("Ann"))
    );
    server.host.send("DELETE", &idle, "").ok();
    server.host.get(&idle).fails(404, "no such room");
    server.guest.get(&seat).fails(404, "join again");
}

#[test]
fn results_and_lists_travel_with_an_export() {
    let (server, elsewhere) = (Server::start(), crate::common::Sandbox::new());
    let (room, code) = server.class();
    server.guest.ask(&server.join(&code, "Ann"), "give_up").ok();
    let file = elsewhere.folder().join("all.db");
    server
        .sandbox
        .output(&["history", "--export", file.to_str().unwrap()], "");
    elsewhere.output(&["history", "--import", "all.db"], "");
    let other = Server::start_in(elsewhere, &[]);
    for path in [&room, "/api/lists"] {
        assert_eq!(other.host.get(path).ok(), server.host.get(path).ok());
    }
}
