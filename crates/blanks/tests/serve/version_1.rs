//! A database of format version 1, with a row in every table, opens whole.
//! The fixture and these expectations hold for every later release.

use serde_json::{Value, json};

use crate::common::Sandbox;
use crate::fixtures::{opened, refresh};
use crate::server::Server;

const FIXTURE: &[u8] = include_bytes!("../fixtures/version-1.db");
const CLASS: &str = "/api/rooms/294c21b2a2c4e516e7c6ff6cc9fccd74";
const SHOW: &str = "/api/rooms/5bab96363fe862cdc83f2fddf71f7f0d";
const SITTING: &str = "/api/sittings/56a948592ad8076cf44910084d615e2b";
const CHALLENGE: &str = "ecf50c8efe1a9d0a09c31512c268e167";

#[test]
fn its_finished_games_give_the_same_history() {
    for sandbox in opened(FIXTURE) {
        let csv = sandbox.output(&["history", "--csv"], "");
        let undated = csv.lines().skip(1).map(|row| &row[21..]);
        assert_eq!(
            Vec::from_iter(undated),
            [
                "daily,english,mansion,won,4,2,1",
                "evil,english,ahoy,lost,2,2,0",
                "evil,english,accent,lost,2,2,0",
                "reverse,your own,OR,lost,2,0,0",
                "wheel,your own,¡Año nuevo!,won,2,0,0",
                "hangman,ocean,plankton,lost,1,1,0",
            ]
        );
    }
}

#[test]
fn its_game_and_its_show_continue_and_its_list_plays() {
    for sandbox in opened(FIXTURE) {
        let game = sandbox.output(&["--continue"], "");
        assert!(game.contains("_ _ N _ _ _ N\n\nWrong guesses: Z"), "{game}");
        let show = sandbox.output(&["show", "--continue"], "");
        assert!(
            show.contains("Ann 1,000") && show.contains("T _ _"),
            "{show}"
        );
        let list = ["words", "--pack", "Week 4", "--list"];
        assert_eq!(sandbox.output(&list, ""), "año\tDoce meses\n");
    }
}

#[test]
fn its_class_its_show_and_its_links_are_served() {
    for sandbox in opened(FIXTURE) {
        refresh(&sandbox);
        let server = Server::start_in(sandbox, &[]);
        let get = |path: &str| -> Value { server.host.get(path).ok() };
        assert_eq!(
            get(CLASS)["words"]["rows"],
            json!([["año", "1", "0", "1.0"]])
        );
        assert_eq!(get(SHOW)["show"]["seats"][0]["total"], 1234);
        assert_eq!(get(SHOW)["teams"], json!([[], ["Raj"]]));
        assert_eq!(get(SITTING)["game"]["ending"], "The word was OTTER.");
        let request = json!({ "mode": "challenge", "challenge": CHALLENGE });
        assert_eq!(get(&server.guest.sit(request))["game"]["clue"], "Smiles");
    }
}

/// Games whose results rest on what a guess cost, and on which key revealed
/// which letter, in the release that stored them.
#[test]
fn games_keep_their_results_whatever_the_rules_become() {
    let sandbox = Sandbox::new();
    std::fs::create_dir(sandbox.home()).unwrap();
    sandbox.file(
        "home/blanks.db",
        include_bytes!("../fixtures/version-1-rules.db"),
    );
    let outcome = sandbox.run(&["history", "--csv"], "");
    let recorded = include_str!("../fixtures/version-1-rules.csv");
    assert_eq!((&*outcome.stdout, &*outcome.stderr), (recorded, ""));
    let show = sandbox.output(&["show", "--continue"], "");
    assert!(show.contains("Scores: Ann 0; Raj 1,000."), "{show}");
}

#[test]
fn a_damaged_show_does_not_stop_the_upgrade_and_is_kept() {
    let sandbox = Sandbox::new();
    std::fs::create_dir(sandbox.home()).unwrap();
    sandbox.file("home/blanks.db", FIXTURE);
    sandbox
        .database()
        .execute("UPDATE shows SET moves = '[\"ne'", [])
        .unwrap();
    assert!(
        sandbox.run(&["show", "--continue"], "").stderr.contains("is damaged")
    );
    let kept = "SELECT count(*) FROM show_moves WHERE move = '[\"ne'";
    assert_eq!(
        sandbox.database().query_row(kept, [], |row| row.get(0)),
        Ok(1)
    );
}

#[test]
fn a_list_with_slashes_and_brackets_is_still_played_as_written() {
    let earlier = Sandbox::new();
    std::fs::create_dir(earlier.home()).unwrap();
    earlier.file("home/blanks.db", FIXTURE);
    let texts = ["AC/DC", "fig", "banco (bank)", "banco (bench)", "a [b]"];
    let entries = texts.map(|it| json!({ "text": it, "clue": "A clue" }));
    let change = "UPDATE lists SET entries = ?";
    earlier.database().execute(change, [json!(entries).to_string()]).unwrap();
    let file = std::fs::read(earlier.home().join("blanks.db")).unwrap();
    for sandbox in opened(&file) {
        let list =
            sandbox.output(&["words", "--pack", "Week 4", "--list"], "");
        assert_eq!(list, texts.map(|it| format!("{it}\tA clue\n")).concat());
        let server = Server::start_in(sandbox, &[]);
        let id = server.host.get("/api/lists").ok()[0]["id"].take();
        let path = format!("/api/lists/{}", id.as_str().unwrap());
        let list = server.host.get(&path).ok();
        let is_literal =
            |place: usize| list["entries"][place]["literal"] == true;
        assert_eq!([0, 1, 4].map(is_literal), [true, false, true]);
    }
}
