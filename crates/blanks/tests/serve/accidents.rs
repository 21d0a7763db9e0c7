//! Ordinary accidents to a server lose nothing that was shown.

use serde_json::json;

use crate::server::{Server, WORDS, id};

const TABLES: [&str; 6] =
    ["rooms", "seats", "attempts", "sittings", "games", "lists"];

/// Makes every write to the server's tables fail, or work again.
fn set_disk_full(server: &Server, is_full: bool) {
    let database = server.sandbox.database();
    for (table, write) in
        TABLES.into_iter().flat_map(|it| [(it, "INSERT"), (it, "UPDATE")])
    {
        let sql = if is_full {
            format!(
                "CREATE TRIGGER {write}_{table} BEFORE {write} ON {table}
             BEGIN SELECT raise(FAIL, 'disk is full'); END"
            )
        } else {
            format!("DROP TRIGGER {write}_{table}")
        };
        database.execute_batch(&sql).unwrap();
    }
}

#[test]
fn a_class_plays_on_through_a_full_disk_and_its_moves_are_written_later() {
    let server = Server::start();
    let (room, code) = server.class();
    let mut stage = server.host.watch(&format!("{room}/stage"));
    let ann = server.join(&code, "Ann");
    set_disk_full(&server, true);
    server.guest.guess(&ann, "z");
    assert!(stage.any(|view| view["unsaved"] == true));
    let bob = server.join(&code, "Bob");
    server.guest.ask(&bob, "give_up").ok();
    server.guest.ask(&bob, "next").ok();
    let game = server.host.sit(json!({ "list": server.list(&WORDS) }));
    let (later_room, later_code) = server.class();
    let cy = server.join(&later_code, "Cy");
    server.host.ask(&game, "give_up").ok();
    server.host.post(&room, json!({ "command": "close" })).ok();
    set_disk_full(&server, false);
    assert!(stage.any(|view| view["unsaved"] == false));
    let paths = [&ann, &bob, &cy, &game, &room, &later_room, "/api/history"];
    let shown = paths.map(|path| server.host.get(path).ok());
    let server = server.restart();
    assert_eq!(paths.map(|path| server.host.get(path).ok()), shown);
}

#[test]
fn a_second_server_on_one_folder_says_where_the_first_is() {
    let server = Server::start();
    let second =
        server.sandbox.run(&["serve", "--no-open", "--port", "0"], "");
    assert_eq!(second.code, Some(1));
    assert!(second.stderr.contains(&server.guest.origin), "{}", second.stderr);
    server.restart().guest.get("/api/home").ok();
}

#[cfg(unix)]
#[test]
fn after_ctrl_c_the_file_can_be_copied_or_replaced() {
    let (mut server, other) = (Server::start(), crate::common::Sandbox::new());
    server.list(&WORDS);
    server.interrupt();
    let home = server.sandbox.home();
    assert!(!home.join("blanks.db-wal").exists());
    std::fs::create_dir(other.home()).unwrap();
    std::fs::copy(home.join("blanks.db"), other.home().join("blanks.db"))
        .unwrap();
    assert!(other.output(&["packs"], "").contains("Words of"));
}

#[test]
fn a_damaged_attempt_costs_one_game_and_not_the_class() {
    let server = Server::start();
    let (room, code) = server.class();
    let seats = ["Ann", "Bob"].map(|name| server.join(&code, name));
    let bob = server.guest.guess(&seats[1], "z");
    let damage = "UPDATE attempts SET moves = '[7]' WHERE rowid = 1";
    server.sandbox.database().execute(damage, []).unwrap();
    let server = server.restart();
    assert_eq!(server.guest.get(&seats[1]).ok(), bob);
    assert_eq!(server.guest.guess(&seats[0], "z")["game"]["misses"], 1);
    assert_eq!(server.host.get(&room).ok()["pupils"]["rows"][1][0], "Bob");
}

#[test]
fn a_stale_edit_of_a_list_is_refused_and_a_repeated_one_makes_no_second() {
    let server = Server::start();
    let new = json!({ "key": "a".repeat(32), "name": "Week", "entries": [{ "text": "ox" }] });
    let [_, saved] =
        [(); 2].map(|()| server.host.post("/api/lists", new.clone()).ok());
    assert_eq!(
        server.host.get("/api/lists").ok().as_array().unwrap().len(),
        1
    );
    let put = |text| {
        let edit = json!({ "based_on": saved["revision"], "name": "Week", "entries": [{ "text": text }] });
        server.host.send(
            "PUT",
            &format!("/api/lists/{}", id(&saved)),
            &edit.to_string(),
        )
    };
    put("emu").ok();
    put("emu").ok();
    put("yak").fails(409, "changed somewhere else");
}

#[test]
fn a_projector_outlives_its_list_and_a_restart() {
    let server = Server::start();
    let list = server.list(&WORDS);
    let game = server.host.sit(json!({ "mode": "projector", "list": list }));
    server.host.send("DELETE", &format!("/api/lists/{list}"), "").ok();
    let server = server.restart();
    server.host.ask(&game, "give_up").ok();
    assert_eq!(
        server.host.ask(&game, "next").ok()["game"]["status"],
        "playing"
    );
    assert_eq!(server.host.get("/api/lists").ok(), json!([]));
}
