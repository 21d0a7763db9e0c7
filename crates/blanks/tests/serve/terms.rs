//! A register, over several lessons.

use serde_json::{Value, json};

use crate::common::Sandbox;
use crate::server::{Answer, Server, WORDS, id, secret};

/// A server with one register.
struct School {
    server: Server,
    id: String,
    path: String,
}

impl School {
    fn with(names: &str) -> Self {
        let server = Server::start();
        let request = json!({ "name": "Year 4", "names": names });
        let id = id(&server.host.post("/api/registers", request).ok());
        Self { path: format!("/api/registers/{id}"), id, server }
    }

    /// Opens a class, and gives its code.
    fn open(&self, words: &[(&str, &str)]) -> Value {
        let list = self.server.list(words);
        let request =
            json!({ "kind": "class", "list": list, "register": self.id });
        self.server.host.post("/api/rooms", request).ok()["code"].take()
    }

    /// Joins, and meets every word once, giving up on those named.
    fn attend(&self, code: &Value, name: &str, missed: &[&str]) -> String {
        let (seat, guest) = (self.server.join(code, name), &self.server.guest);
        for _ in 0..guest.get(&seat).ok()["size"].as_u64().unwrap() {
            match secret(&guest.get(&seat).ok()) {
                word if missed.contains(&word) => {
                    guest.ask(&seat, "give_up").ok()
                }
                word => guest.guess(&seat, word),
            };
            guest.ask(&seat, "next");
        }
        seat
    }

    fn change(&self, command: Value) -> Answer {
        self.server.host.post(&self.path, command)
    }

    /// Each pupil's row: `Ann 1/2 absent: quokka`.
    fn rows(&self) -> Vec<String> {
        let score = |it: &Value| match it {
            Value::Null => " absent".into(),
            _ => format!(" {}/{}", it["known"], it["met"]),
        };
        let row = |pupil: &Value| {
            let scores = String::from_iter(
                pupil["scores"].as_array().unwrap().iter().map(score),
            );
            format!("{}{scores} {}", pupil["name"], pupil["unknown"])
                .replace('"', "")
        };
        let term = self.server.host.get(&self.path).ok();
        term["pupils"].as_array().unwrap().iter().map(row).collect()
    }

    fn restart(self) -> Self {
        Self { server: self.server.restart(), ..self }
    }
}

#[test]
fn names_are_sorted_and_bad_ones_are_refused() {
    let school = School::with("Zoe\r\n\r\n Émile \rann");
    assert_eq!(school.rows(), ["ann []", "Émile []", "Zoe []"]);
    for (names, why) in
        [(" \n", "at least one"), (&"n".repeat(101), "line of its own")]
    {
        school
            .change(json!({ "command": "add", "names": names }))
            .fails(422, why);
    }
}

#[test]
fn a_word_is_unknown_until_a_later_lesson_finds_it_known() {
    let school = School::with("Cy\nBen\nAnn");
    let [first, second] = [&WORDS[..2], &WORDS[1..]].map(|it| school.open(it));
    school.attend(&first, "ann", &["quokka", "narwhal"]);
    school.attend(&first, "Ben", &["narwhal"]);
    school.attend(&second, "Ann", &[]);
    let school = school.restart();
    let rows = [
        "Ann 0/2 2/2 [quokka]",
        "Ben 1/2 absent [narwhal]",
        "Cy absent absent []",
    ];
    assert_eq!(school.rows(), rows);
    let (host, path) = (&school.server.host, &school.path);
    let revise = |request| host.post(&format!("{path}/revision"), request);
    let csv = |it: Answer| {
        host.get(&format!("/api/lists/{}/csv", id(&it.ok()))).text
    };
    assert!(
        csv(revise(json!({})))
            .ends_with("y\nnarwhal,has a tusk,\nquokka,smiles,\n")
    );
    assert!(
        csv(revise(json!({ "pupil": "Ann" })))
            .ends_with("y\nquokka,smiles,\n")
    );
    revise(json!({ "pupil": "Cy" })).fails(422, "nothing to revise");
}

#[test]
fn the_csv_has_a_row_for_each_pupil_lesson_and_word() {
    let school = School::with("=Ann\nBen");
    let seat = school.server.join(&school.open(&WORDS[..1]), "Ben");
    school.server.guest.guess(&seat, "quocka");
    school.server.guest.guess(&seat, "quokka");
    let lesson =
        school.server.host.get(&school.path).ok()["lessons"][0].take();
    let [day, title] = ["day", "title"].map(|it| lesson[it].as_str().unwrap());
    let wanted = format!(
        "\u{feff}Pupil,Date,List,Word,First time,Wrong guesses,Solved,Typed,Support\n\
         '=Ann,{day},{title},quokka,absent,,,,\n\
         Ben,{day},{title},quokka,known,1,yes,QUOCKA,\n"
    );
    assert_eq!(
        school.server.host.get(&format!("{}/csv", school.path)).text,
        wanted
    );
}

#[test]
fn only_those_with_an_open_rooms_code_see_its_names() {
    let school = School::with("Wilhelmina\nAnn");
    let (code, guest) = (school.open(&WORDS), &school.server.guest);
    let door = |code: &Value| {
        guest.get(&format!("/api/doors/{}", code.as_str().unwrap()))
    };
    assert_eq!(door(&code).ok()["names"], json!(["Ann", "Wilhelmina"]));
    assert_eq!(door(&school.server.class().1).ok()["names"], json!([]));
    assert!(
        !guest
            .get(&school.server.join(&code, "Ann"))
            .text
            .contains("Wilhelmina")
    );
    let room = id(&school.server.host.get(&school.path).ok()["lessons"][0]);
    school
        .server
        .host
        .post(&format!("/api/rooms/{room}"), json!({ "command": "close" }))
        .ok();
    door(&code).fails(404, "No room");
}

#[test]
fn renaming_and_merging_carry_a_pupils_results_and_their_device() {
    let school = School::with("Ann\nBen");
    let [first, second] =
        [&WORDS[..1], &WORDS[1..2]].map(|it| school.open(it));
    school.attend(&first, "Ann", &["quokka"]);
    let device = school.attend(&first, "Annie", &[]);
    school.attend(&second, "Annie", &[]);
    let rename = |to| {
        school.change(json!({ "command": "rename", "pupil": "Ann", "to": to }))
    };
    rename("ben").fails(422, "merge them");
    rename("Ann L").ok();
    school
        .change(
            json!({ "command": "merge", "pupil": "Annie", "into": "Ann L" }),
        )
        .ok();
    let school = school.restart();
    assert_eq!(
        school.rows(),
        ["Ann L 0/1 1/1 [quokka]", "Ben absent absent []"]
    );
    let seat = school.server.guest.get(&device).ok();
    assert!(seat["nickname"] == "Ann" && seat["solved"] == 1, "{seat}");
}

#[test]
fn a_pupils_support_begins_each_of_their_lessons() {
    let school = School::with("Ann\nBen");
    let support = json!({ "most_words": 1 });
    school.change(json!({ "command": "support", "pupil": "Ann", "support": support })).ok();
    let code = school.open(&WORDS);
    for name in ["Ann", "Ben"] {
        school.attend(&code, name, &[]);
    }
    assert_eq!(school.rows(), ["Ann 1/1 []", "Ben 3/3 []"]);
    let term = school.server.host.get(&school.path).ok();
    assert_eq!(term["pupils"][0]["scores"][0]["support"], "1 word");
}

#[test]
fn deleting_leaves_no_trace_in_the_folder_even_while_others_play() {
    let school = School::with("Wilhelmina\nBartholomew");
    let code = school.open(&WORDS[..1]);
    let (server, guest) = (&school.server, &school.server.guest);
    for (name, typed) in [("Wilhelmina", "QWOKKA"), ("Bartholomew", "KWOKKA")]
    {
        guest.guess(&server.join(&code, name), typed);
    }
    let traces = || {
        let files = std::fs::read_dir(server.sandbox.home()).unwrap();
        let bytes = files.flat_map(|it| std::fs::read(it.unwrap().path()));
        let all = Vec::from_iter(bytes.flatten());
        let all = String::from_utf8_lossy(&all);
        ["Wilhelmina", "QWOKKA", "Bartholomew", "KWOKKA"]
            .map(|it| all.contains(it))
    };
    // Someone plays between every two looks, so the log is never idle.
    let come_to = |wanted: [bool; 4]| {
        (0..2000).any(|_| {
            server
                .host
                .guess(&server.host.sit(json!({ "list": "animals" })), "e");
            traces() == wanted
        })
    };
    assert!(come_to([true; 4]));
    school.change(json!({ "command": "remove", "pupil": "Wilhelmina" })).ok();
    assert!(come_to([false, false, true, true]));
    server.host.send("DELETE", &school.path, "").ok();
    assert!(come_to([false; 4]));
}

#[cfg(unix)]
#[test]
fn the_folder_its_files_and_an_export_are_their_owners_alone() {
    use std::os::unix::fs::PermissionsExt;
    let sandbox = &School::with("Ann").server.sandbox;
    sandbox.output(&["history", "--export", "copy.db"], "");
    let files = std::fs::read_dir(sandbox.home()).unwrap();
    // The server's own two files hold only its address.
    let files = files.map(|it| it.unwrap().path());
    let files = files.filter(|it| it.file_stem().unwrap() != "server");
    for path in files.chain([sandbox.home(), sandbox.folder().join("copy.db")])
    {
        let mode = path.metadata().unwrap().permissions().mode();
        assert_eq!(mode & 0o077, 0, "{}", path.display());
    }
}

#[test]
fn an_import_brings_a_term_and_keeps_the_pupils_of_both_sides() {
    let school = School::with("Ann");
    school.attend(&school.open(&WORDS[..1]), "Ann", &["quokka"]);
    let carry = |from: &Sandbox, to: &Sandbox, name: &str| {
        let file = from.folder().join(name).display().to_string();
        from.output(&["history", "--export", &file], "");
        to.output(&["history", "--import", &file], "");
    };
    let (id, path) = (school.id.clone(), school.path.clone());
    let other = School { server: Server::start(), id, path };
    carry(&school.server.sandbox, &other.server.sandbox, "first.db");
    school.change(json!({ "command": "add", "names": "Ben" })).ok();
    other.change(json!({ "command": "add", "names": "Cy" })).ok();
    carry(&school.server.sandbox, &other.server.sandbox, "second.db");
    assert_eq!(
        other.rows(),
        ["Ann 0/1 [quokka]", "Ben absent []", "Cy absent []"]
    );
}
