//! Starting the server, in good conditions and bad.

use serde_json::json;

use crate::common::Sandbox;
use crate::server::Server;

#[test]
fn the_hosts_key_outlives_a_restart_and_differs_between_owners() {
    let key =
        |server: &Server| server.link.rsplit('/').next().unwrap().to_owned();
    let server = Server::start();
    let first = key(&server);
    assert_eq!(key(&server.restart()), first);
    assert_ne!(key(&Server::start()), first);
}

#[test]
fn a_port_in_use_is_explained() {
    let taken = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    let outcome =
        Sandbox::new().run(&["serve", "--no-open", "--port", &port], "");
    assert_eq!(outcome.code, Some(1));
    assert!(outcome.stderr.contains(&format!("port {port}: it is in use")));
}

#[test]
fn a_preloaded_list_is_saved_once_and_overwrites_nothing() {
    let mut sandbox = Sandbox::new();
    let mut names = Vec::new();
    for words in ["sea otter\nowl", "sea otter\nowl", "fox"] {
        sandbox.file("week.txt", words);
        let server = Server::start_in(sandbox, &["--words", "week.txt"]);
        let id = server.link.split_once("?list=").unwrap().1;
        names.push(
            server.host.get(&format!("/api/lists/{id}")).ok()["name"].take(),
        );
        sandbox = server.stop().0;
    }
    assert_eq!(names, ["week", "week", "week 2"]);
}

#[test]
fn with_a_damaged_database_it_says_so_once_and_serves_from_memory() {
    let sandbox = Sandbox::new();
    std::fs::create_dir(sandbox.home()).unwrap();
    sandbox.file("home/blanks.db", "not a database, but somebody's file");
    let server = Server::start_in(sandbox, &[]);
    let seat = server.join(&server.class().1, "Ann");
    assert_eq!(server.guest.guess(&seat, "z")["game"]["misses"], 1);
    assert_eq!(server.host.get("/api/home").ok()["saving"], json!(false));
    let (sandbox, stderr) = server.stop();
    assert_eq!(stderr.lines().count(), 1, "{stderr}");
    assert!(stderr.starts_with("Serving without saving"));
    let file = std::fs::read(sandbox.home().join("blanks.db")).unwrap();
    assert!(file.starts_with(b"not a database"));
}
