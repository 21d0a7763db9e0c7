//! Backups, and files that become lists of their own.

use serde_json::{Value, json};

use crate::common::Sandbox;
use crate::server::{Server, WORDS, id, secret};

fn backup(server: &Server) -> String {
    server.host.get("/api/backup").text
}

fn restore(server: &Server, backup: &str) -> Value {
    server.host.send("POST", "/api/backup", backup).ok()["told"].take()
}

fn add_file(server: &Server, name: &str, content: &str) -> Value {
    let path = format!("/api/lists/file?name={name}");
    server.host.send("POST", &path, content).ok()
}

#[test]
fn a_backup_moves_everything_and_restoring_twice_adds_nothing() {
    let here = Server::start();
    let (room, code) = here.class();
    let seat = here.join(&code, "Ann");
    here.guest.guess(&seat, "z");
    here.host.post("/api/registers", json!({ "names": "Ann" })).ok();
    here.host.ask(&here.host.sit(json!({})), "give_up").ok();
    let there = Server::start();
    let told = restore(&there, &backup(&here));
    assert_eq!(told, "Restored 1 list, 1 game and 3 other records.");
    for path in [&room, &seat, "/api/lists", "/api/registers", "/api/history"]
    {
        assert_eq!(there.host.get(path).ok(), here.host.get(path).ok());
    }
    let told = restore(&there, &backup(&here));
    assert_eq!(told, "Everything in that backup is here already.");
}

#[test]
fn the_command_line_imports_a_backup_as_an_editor_saved_it() {
    let here = Server::start();
    here.list(&WORDS);
    let pretty: Value = serde_json::from_str(&backup(&here)).unwrap();
    let there = Sandbox::new();
    there.file(
        "saved.txt",
        format!("\u{feff}{pretty:#}").replace('\n', "\r\n"),
    );
    let said = there.output(&["history", "--import", "saved.txt"], "");
    assert_eq!(said, "Imported 0 games and 1 other record.\n");
}

#[test]
fn a_class_that_is_being_watched_shows_what_was_restored() {
    let (here, there) = (Server::start(), Server::start());
    let (room, code) = here.class();
    let seat = here.join(&code, "Ann");
    restore(&there, &backup(&here));
    let mut stage = there.host.watch(&format!("{room}/stage"));
    assert_eq!(stage.next().unwrap()["pupils"][0]["solved"], 0);
    here.guest.guess(&seat, secret(&here.guest.get(&seat).ok()));
    restore(&there, &backup(&here));
    assert_eq!(stage.next().unwrap()["pupils"][0]["solved"], 1);
    there.guest.ask(&seat, "next").ok();
}

#[test]
fn a_file_that_is_no_sound_backup_is_told_why_and_changes_nothing() {
    let server = Server::start();
    let list = server.list(&WORDS);
    let whole = backup(&server);
    let file = server.host.get(&format!("/api/lists/{list}/file")).text;
    let fresh = Server::start();
    let send = |body: &str| fresh.host.send("POST", "/api/backup", body);
    send(&whole[..whole.len() - 9]).fails(422, "damaged");
    send("otter\nbadger").fails(422, "Back up everything");
    send("SQLite format 3").fails(422, "history --import");
    send(&file).fails(422, "one list");
    send(&whole.replacen(":1,", ":2,", 1)).fails(422, "later version");
    let as_a_list = fresh.host.send("POST", "/api/lists/file", &whole);
    as_a_list.fails(422, "Restore a backup");
    assert_eq!(fresh.host.get("/api/lists").ok(), json!([]));
}

#[test]
fn a_list_that_came_as_a_file_is_not_restored_beside_itself() {
    let (here, there) = (Server::start(), Server::start());
    let week = |server, words| id(&add_file(server, "Week.txt", words));
    let path = format!("/api/lists/{}/file", week(&here, "otter\nbadger"));
    add_file(&there, "Week.blanks", &here.host.get(&path).text);
    add_file(&here, "Owls.txt", "barn owl\ntawny owl");
    add_file(&there, "Owls.txt", "snowy owl\nlittle owl");
    restore(&there, &backup(&here));
    let lists = there.host.get("/api/lists").ok();
    let names = lists.as_array().unwrap().iter().map(|it| it["name"].as_str());
    let mut names = Vec::from_iter(names.flatten());
    names.sort_unstable();
    assert_eq!(names, ["Owls", "Owls 2", "Week"]);
}

#[test]
fn copies_that_have_parted_stay_two_however_often_they_are_exchanged() {
    let both = [Server::start(), Server::start()];
    let [here, there] = &both;
    let path = format!("/api/lists/{}", id(&add_file(here, "Week.txt", "ox")));
    let sitting = here.host.sit(json!({ "list": "animals" }));
    let show =
        json!({ "kind": "show", "list": "phrases", "players": ["A", "B"] });
    let show =
        format!("/api/rooms/{}", id(&here.host.post("/api/rooms", show).ok()));
    here.host.ask(&show, "start").ok();
    restore(there, &backup(here));
    let save = |server: &Server, word: &str| {
        let list = json!({ "name": "Week", "entries": [{ "text": word }] });
        server.host.send("PUT", &path, &list.to_string()).ok();
    };
    for (server, word) in both.iter().zip(["emu", "quokka"]) {
        save(server, word);
        server.host.guess(&sitting, &word[..1]);
        let correct =
            json!({ "command": "correct", "seat": 0, "total": word.len() });
        server.host.order(&show, correct).ok();
    }
    let exchange =
        || [restore(there, &backup(here)), restore(here, &backup(there))];
    exchange();
    assert_eq!(exchange(), ["Everything in that backup is here already."; 2]);
    save(here, "yak");
    exchange();
    for server in &both {
        let count =
            |path| server.host.get(path).ok().as_array().unwrap().len();
        assert_eq!([count("/api/lists"), count("/api/rooms")], [2, 2]);
        assert!(
            backup(server).contains("yak")
                && !backup(server).contains("Week 2 2")
        );
    }
}

#[test]
fn a_file_is_known_by_its_content_whatever_it_is_called() {
    let server = Server::start();
    let file =
        r#"{"name":"Tiere","misses":9,"blanks":1,"entries":[{"text":"Bär"}]}"#;
    let kind = |body: &str| {
        server.host.send("POST", "/api/lists/read", body).ok()["kind"].take()
    };
    assert_eq!(
        [file, &backup(&server), "otter"].map(kind),
        ["list", "backup", "words"]
    );
    let first = add_file(&server, "download.txt", file);
    assert_eq!(
        (&first["name"], &first["misses"]),
        (&json!("Tiere"), &json!(9))
    );
    let again = add_file(&server, "Tiere%20(1).blanks", file);
    assert_eq!((id(&again), &again["known"]), (id(&first), &json!(true)));
    let plain = add_file(&server, "Week%204.blanks", "otter\nbadger");
    assert_eq!(
        (&plain["name"], &plain["known"]),
        (&json!("Week 4"), &json!(false))
    );
    assert_eq!(
        id(&add_file(&server, "copy.txt", "otter\nbadger")),
        id(&plain)
    );
}
