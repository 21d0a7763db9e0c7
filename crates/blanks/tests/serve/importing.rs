//! A second import brings the later work, and keeps both sides' changes.

use serde_json::{Value, json};

use crate::common::Sandbox;
use crate::server::{Server, WORDS, id, secret};

/// One class with a pupil, one show in a room, and the list of both.
struct Work {
    list: String,
    class: String,
    seat: String,
    show: String,
}

impl Work {
    fn begin(server: &Server) -> Self {
        let list = server.list(&WORDS);
        let open = |request| server.host.post("/api/rooms", request).ok();
        let class = open(json!({ "kind": "class", "list": list }));
        let show = open(
            json!({ "kind": "show", "list": list, "players": ["Ann", "Raj"], "quick": true }),
        );
        let seat = server.join(&class["code"], "Pia");
        let [class, show] =
            [class, show].map(|room| format!("/api/rooms/{}", id(&room)));
        server.host.ask(&show, "start").ok();
        server
            .sandbox
            .output(&["show", "--players", "Ann,Raj", "--quick"], "");
        Self { list: format!("/api/lists/{list}"), class, seat, show }
    }

    /// Changes each part, in a way that depends on the word.
    fn go_on(&self, server: &Server, word: &str) {
        server.guest.guess(&self.seat, &word[..1]);
        server
            .guest
            .guess(&self.seat, secret(&server.guest.get(&self.seat).ok()));
        let correct =
            json!({ "command": "correct", "seat": 0, "total": word.len() });
        server.host.order(&self.show, correct).ok();
        let list = json!({ "name": "Week", "entries": [{ "text": word }] });
        server.host.send("PUT", &self.list, &list.to_string()).ok();
        server.sandbox.output(
            &["show", "--continue"],
            format!("/score Ann {}\n", word.len()),
        );
    }
}

fn column(rows: &Value, field: &str) -> Vec<String> {
    let cells = rows
        .as_array()
        .unwrap()
        .iter()
        .map(|it| it.pointer(field).unwrap().to_string());
    let mut cells = Vec::from_iter(cells);
    cells.sort();
    cells
}

#[test]
fn a_later_export_brings_the_later_classes_shows_and_lists() {
    let (here, there) = (Server::start(), Sandbox::new());
    let work = Work::begin(&here);
    here.sandbox.carry(&there);
    work.go_on(&here, "zebra");
    here.host.post(&work.class, json!({ "command": "close" })).ok();
    assert!(!here.sandbox.carry(&there).contains("both"));
    assert!(here.sandbox.carry(&there).starts_with("Imported 0 games and 0"));
    assert!(there.output(&["show", "--continue"], "").contains("Ann 5"));
    let there = Server::start_in(there, &[]);
    for path in
        [&work.class, &work.seat, &work.list, "/api/lists", "/api/rooms"]
    {
        assert_eq!(there.host.get(path).ok(), here.host.get(path).ok());
    }
    assert_eq!(
        there.host.get(&work.show).ok()["show"]["seats"][0]["total"],
        5
    );
}

#[test]
fn what_changed_on_both_sides_is_kept_twice() {
    let (here, there) = (Server::start(), Sandbox::new());
    let work = Work::begin(&here);
    here.sandbox.carry(&there);
    let there = Server::start_in(there, &[]);
    work.go_on(&here, "zebra");
    work.go_on(&there, "fox");
    let there = there.stop().0;
    assert!(
        here.sandbox.carry(&there).contains("3 of them have changed here too")
    );
    assert!(here.sandbox.carry(&there).starts_with("Imported 0 games and 0"));
    let there = Server::start_in(there, &[]);
    let get = |path: &str| there.host.get(path).ok();
    assert_eq!(
        column(&get("/api/lists"), "/name"),
        [r#""Week 2""#, r#""Week""#]
    );
    assert_eq!(
        column(&get(&work.class)["pupils"]["rows"], "/0"),
        [r#""Pia""#]
    );
    let total = |path: &str| get(path)["show"]["seats"][0]["total"].take();
    assert_eq!([total(&work.show), total(&format!("{}~", work.show))], [3, 5]);
}

#[test]
fn an_older_export_undoes_nothing_but_brings_back_what_was_deleted() {
    let server = Server::start();
    let work = Work::begin(&server);
    server.sandbox.output(&["history", "--export", "old.db"], "");
    work.go_on(&server, "zebra");
    let import =
        || server.sandbox.output(&["history", "--import", "old.db"], "");
    assert!(import().starts_with("Imported 0 games and 0"));
    server.host.send("DELETE", &work.list, "").ok();
    import();
    assert_eq!(
        server.host.get(&work.list).ok()["entries"][0]["text"],
        WORDS[0].0
    );
}
