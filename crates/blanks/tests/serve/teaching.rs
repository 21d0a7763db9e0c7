//! Spelling, speech, support and suggested clues.

use serde_json::{Value, json};

use crate::server::{Server, id};

/// Opens a class of these words and settings, and gives its route and code.
fn class(server: &Server, words: &[&str], mut list: Value) -> (String, Value) {
    list["entries"] = words
        .iter()
        .map(|it| json!({ "text": it, "clue": "A clue" }))
        .collect();
    let list = id(&server.host.post("/api/lists", list).ok());
    let request = json!({ "kind": "class", "list": list });
    let room = server.host.post("/api/rooms", request).ok();
    (format!("/api/rooms/{}", id(&room)), room["code"].clone())
}

fn board(view: &Value) -> String {
    let tiles = view["game"]["tiles"].as_array().unwrap().iter();
    let texts = tiles.map(|it| it["text"].as_str().unwrap());
    texts.map(|it| if it.is_empty() { "_" } else { it }).collect()
}

#[test]
fn the_teacher_alone_sees_each_misspelling_with_the_commonest_first() {
    let server = Server::start();
    let (room, code) =
        class(&server, &["believe"], json!({ "rules": "spelling" }));
    for (name, tries) in
        [("Zoe", "belive beleive"), ("ann", "beleive"), ("Ben", "")]
    {
        let seat = server.join(&code, name);
        assert!(!server.guest.get(&seat).text.to_lowercase().contains("bel"));
        for text in tries.split_whitespace().chain(["believe"]) {
            server.guest.guess(&seat, text);
        }
    }
    let server = server.restart();
    let results = server.host.get(&room).ok();
    let typed = json!([
        ["believe", "BELEIVE", "2", "ann, Zoe"],
        ["believe", "BELIVE", "1", "Zoe"]
    ]);
    assert_eq!(results["typed"]["rows"], typed);
    let pupils = "\u{feff}Pupil,Solved,Solved first time,Words missed\nann,1,0,believe\nBen,1,1,\nZoe,1,0,believe\n";
    assert_eq!(server.host.get(&format!("{room}/csv/pupils")).text, pupils);
    let stage = server.host.watch(&format!("{room}/stage")).next().unwrap();
    assert!(!stage.to_string().to_lowercase().contains("bel"), "{stage}");
}

#[test]
fn a_word_is_sent_to_be_spoken_only_if_the_teacher_chose_so() {
    let server = Server::start();
    let read = json!({ "support": { "read_clue": true } });
    for (teaching, word) in
        [(read, json!(null)), (json!({ "spoken": true }), json!("quokka"))]
    {
        let (_, code) =
            class(&server, &["quokka"], json!({ "teaching": teaching }));
        let reply = server.guest.get(&server.join(&code, "Ann"));
        assert_eq!(reply.ok()["speech"]["word"], word);
        assert_eq!(reply.ok()["speech"]["language"], "en");
        assert_eq!(reply.text.contains("quokka"), !word.is_null());
    }
}

#[test]
fn a_pupils_support_adds_to_the_lists_from_their_next_word() {
    let server = Server::start();
    let teaching = json!({ "teaching": { "support": { "extra_misses": 1 } } });
    let (room, code) = class(&server, &["otter", "offer", "other"], teaching);
    let [ann, ben] = ["Ann", "Ben"].map(|it| server.join(&code, it));
    let support = json!({ "letters": "first", "extra_misses": 3, "most_words": 2, "lower_case": true });
    let order =
        json!({ "command": "support", "nickname": "Ann", "support": support });
    server.host.post(&room, order).ok();
    assert_eq!(
        server.guest.ask(&ann, "give_up").ok()["game"]["misses_left"],
        7
    );
    server.guest.ask(&ann, "next").ok();
    let server = server.restart();
    let [hers, his] = [ann, ben].map(|it| server.guest.get(&it).ok());
    assert_eq!([board(&hers), board(&his)], ["o____", "_____"]);
    assert_eq!(
        [&hers["size"], &hers["game"]["misses_left"], &his["size"]],
        [2, 9, 3]
    );
    let had = server.host.get(&room).ok()["seats"].take();
    let wanted =
        ["first letter, 3 extra misses, 2 words, lower case", "1 extra miss"];
    assert_eq!([&had[0]["described"], &had[1]["described"]], wanted);
}

#[test]
fn support_that_is_out_of_range_is_named() {
    let server = Server::start();
    for (field, name) in [
        ("extra_misses", "Extra misses"),
        ("most_words", "Words at most"),
        ("letters", "Letters given"),
    ] {
        let list = json!({ "entries": [{ "text": "ox" }], "teaching": { "support": { field: 999 } } });
        server.host.post("/api/lists", list).fails(422, name);
    }
}

#[test]
fn clues_are_suggested_in_the_lists_language_where_there_is_none() {
    let server = Server::start();
    let suggest = |language: Value| {
        let entries = json!([{ "text": "adler" }, { "text": "Gadget" }, { "text": "anchor", "clue": "Mine" }]);
        server
            .host
            .post(
                "/api/lists/clues",
                json!({ "language": language, "entries": entries }),
            )
            .ok()
    };
    assert_eq!(
        suggest(json!("de")),
        json!([{ "entry": 0, "clues": ["König der Lüfte", "🦅"] }])
    );
    let meaning = "A small, clever tool or machine";
    assert_eq!(
        suggest(json!(null)),
        json!([{ "entry": 1, "clues": [meaning] }])
    );
    assert_eq!(suggest(json!("fi")), json!([]));
}
