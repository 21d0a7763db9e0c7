//! A database of format version 2, with a row in every table, opens whole.
//! The fixture and these expectations hold for every later release.

use serde_json::{Value, json};

use crate::common::Sandbox;
use crate::fixtures::{opened, refresh};
use crate::server::Server;

const FIXTURE: &[u8] = include_bytes!("../fixtures/version-2.db");
const CLASS: &str = "/api/rooms/16e3f27b0fc703c0a5ea5859a515bafc";
const SHOW: &str = "/api/rooms/802eec43ad34e093cc70faf08e25ba35";
const SITTING: &str = "/api/sittings/316e9e2c14b1158fd27289b2a1860d4c";
const PROJECTOR: &str = "/api/sittings/04cb4f4692ddb17284d919ad40e252bc";
const REGISTER: &str = "/api/registers/11111111111111111111111111111111";
const SEAT: &str = "/api/seats/22222222222222222222222222222222";
const CHALLENGE: &str = "65e746326078e3232702b35f74173207";

/// The fixture opened and imported, the same as version 3 wrote it, and then
/// a first backup of it restored.
fn everywhere() -> Vec<Sandbox> {
    let restorer = Sandbox::new();
    restorer.file("backup", include_bytes!("../fixtures/backup-1.json"));
    restorer.output(&["history", "--import", "backup"], "");
    let databases = [FIXTURE, include_bytes!("../fixtures/version-3.db")];
    databases.into_iter().flat_map(opened).chain([restorer]).collect()
}

#[test]
fn its_game_and_its_show_continue_and_its_list_plays() {
    for sandbox in everywhere() {
        let game = sandbox.output(&["--continue"], "");
        assert!(game.contains("O _ _ _ _"), "{game}");
        let show = sandbox.output(&["show", "--continue"], "");
        assert!(show.contains("Raj 700"), "{show}");
        let list = ["words", "--pack", "Week 5", "--list"];
        assert_eq!(sandbox.output(&list, ""), "otter\tIt floats\n");
    }
}

#[test]
fn its_history_its_rooms_and_its_links_are_served() {
    for sandbox in everywhere() {
        refresh(&sandbox);
        let server = Server::start_in(sandbox, &[]);
        let get = |path: &str| -> Value { server.host.get(path).ok() };
        assert_eq!(
            get("/api/history"),
            json!({ "played": 10, "won": 5, "streak": 1, "best_streak": 1 })
        );
        assert_eq!(get("/api/lists").as_array().unwrap().len(), 1);
        assert_eq!(
            get(CLASS)["words"]["rows"],
            json!([["otter", "1", "0", "1.0"]])
        );
        let term = get(REGISTER);
        assert_eq!(term["pupils"][0]["scores"][1]["support"], "first letter");
        assert_eq!(term["unknown"][0]["word"], "believe");
        let seat = get(SEAT);
        assert!(
            seat["language"] == "de" && seat["speech"]["word"] == "believe"
        );
        assert_eq!(get(SHOW)["show"]["seats"][0]["total"], 1234);
        let hint = get(SITTING)["game"]["hint"].take();
        assert!(hint.as_str().unwrap().starts_with("Try E."), "{hint}");
        assert_eq!(get(PROJECTOR)["title"], "Gone");
        assert_eq!(get(PROJECTOR)["teams"][0]["score"], 1);
        let request = json!({ "mode": "challenge", "challenge": CHALLENGE });
        assert_eq!(get(&server.guest.sit(request))["game"]["clue"], "Smiles");
    }
}

/// Version 2 accepted `its` for "it's" and `eleve` for "élève".
#[test]
fn its_answers_keep_their_marks_and_its_lists_are_now_strict() {
    for sandbox in opened(include_bytes!("../fixtures/version-2-marks.db")) {
        let server = Server::start_in(sandbox, &[]);
        let rename =
            json!({ "command": "rename", "pupil": "Ann", "to": "Anna" });
        let pupils = server.host.post(REGISTER, rename).ok()["pupils"].take();
        let mark = |place: usize| {
            json!([pupils[place]["name"], pupils[place]["scores"][0]["known"]])
        };
        assert_eq!(
            [mark(0), mark(1)],
            [json!(["Anna", 2]), json!(["Ben", 1])]
        );
        assert_eq!(server.host.get("/api/lists").ok()[0]["accents"], "strict");
    }
}
