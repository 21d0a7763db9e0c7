//! Reading, saving and using lists.

use serde_json::{Value, json};

use crate::server::{Server, WORDS, id};

#[test]
fn pasted_text_is_read_with_its_phrases_clues_and_skips() {
    let server = Server::start();
    let read = |query: &str, text| {
        server.host.send("POST", &format!("/api/lists/read{query}"), text)
    };
    let reading =
        read("", "sea otter - floats\nowl - hoots\nOwl - again").ok();
    let otter =
        json!({ "text": "sea otter", "clue": "floats", "category": null });
    assert_eq!(reading["entries"][0], otter);
    assert_eq!(reading["skipped"], "1 duplicate");
    assert_eq!(reading["examples"][0]["place"], "line 3");
    assert_eq!(
        read("?format=lines", "a - b").ok()["entries"][0]["text"],
        "a - b"
    );
    read("", " \n").fails(422, "empty");
}

#[test]
fn a_list_with_a_faulty_entry_is_explained_and_not_saved() {
    let server = Server::start();
    let entries = ["ox", "", "OX", "42"].map(|text| json!({ "text": text }));
    let list = json!({ "entries": entries });
    let check = server.host.post("/api/lists/check", list.clone()).ok();
    let faulty =
        check["problems"].as_array().unwrap().iter().map(|it| &it["entry"]);
    assert_eq!(Vec::from_iter(faulty), [2, 3]);
    assert_eq!(check["lengths"], json!([[2, 1]]));
    server.host.post("/api/lists", list).fails(422, "Entry 3");
    server.host.post("/api/lists", json!({})).fails(422, "at least one");
    assert_eq!(server.host.get("/api/lists").ok(), json!([]));
}

#[test]
fn a_name_means_one_list() {
    let server = Server::start();
    let named = |name| json!({ "name": name, "entries": [{ "text": "ox" }] });
    let first = id(&server.host.post("/api/lists", named("Week")).ok());
    for (typed, given) in [("WEEK", "WEEK 2"), ("Animals", "Animals 2")] {
        let saved = server.host.post("/api/lists", named(typed)).ok();
        assert_eq!(saved["name"], given);
    }
    let again = named("week").to_string();
    let renamed =
        server.host.send("PUT", &format!("/api/lists/{first}"), &again);
    assert_eq!(renamed.ok()["name"], "week");
}

#[test]
fn an_edit_shows_in_the_next_game() {
    let server = Server::start();
    let list = server.list(&[("cat", "purrs")]);
    let game = server.host.sit(json!({ "list": list }));
    let edited = json!({ "entries": [{ "text": "dog", "clue": "barks" }] });
    server
        .host
        .send("PUT", &format!("/api/lists/{list}"), &edited.to_string())
        .ok();
    assert_eq!(server.host.guess(&game, "cat")["game"]["status"], "won");
    assert_eq!(server.host.ask(&game, "next").ok()["game"]["clue"], "barks");
}

#[test]
fn a_saved_list_works_in_the_terminal_with_its_language_and_accents() {
    let server = Server::start();
    let list = json!({
        "name": "Año 1", "language": "es", "accents": "strict",
        "entries": [{ "text": "ñú", "clue": "gnu" }],
    });
    server.host.post("/api/lists", list).ok();
    let play = ["hangman", "--plain", "--pack", "AÑO 1"];
    let game = server.sandbox.output(&play, "n\nu\nñ\nú\nn\n");
    for line in ["gnu", "there is no N", "there is no U", "You won"] {
        assert!(game.contains(line), "{game}");
    }
    assert!(server.sandbox.output(&["packs"], "").contains("Año 1"));
    let packs = server.sandbox.output(&["packs", "--json"], "");
    let packs: Vec<Value> = serde_json::from_str(&packs).unwrap();
    assert_eq!(packs.last().unwrap()["kind"], "saved");
}

#[test]
fn a_downloaded_list_reads_back_the_same() {
    let server = Server::start();
    let path = format!("/api/lists/{}", server.list(&WORDS));
    let csv = server.host.get(&format!("{path}/csv"));
    assert!(csv.header("content-disposition").contains("''Words%20of%20"));
    let reading = server.host.send("POST", "/api/lists/read", &csv.text).ok();
    assert_eq!(reading["entries"], server.host.get(&path).ok()["entries"]);
}

#[test]
fn a_worksheet_may_style_itself_but_run_no_script() {
    let server = Server::start();
    let list = server.list(&[("ox", "<script>pulls")]);
    let sheet = server
        .host
        .get(&format!("/api/lists/{list}/worksheet?given=0&bank=true"));
    assert!(sheet.text.contains("&lt;script&gt;pulls"));
    let policy = sheet.header("content-security-policy");
    assert!(
        policy.starts_with("default-src 'none'; style-src 'unsafe-inline';")
    );
}

#[test]
fn a_list_is_saved_in_all_its_parts_or_in_none() {
    let server = Server::start();
    let split = |last| {
        let rows = [("ox", "A"), ("ox", "B"), ("OX", "B"), (last, "B")];
        let entries = rows.map(|it| json!({ "text": it.0, "category": it.1 }));
        server.host.post("/api/lists/split", json!({ "entries": entries }))
    };
    split("42").fails(422, "needs a letter");
    assert_eq!(server.host.get("/api/lists").ok(), json!([]));
    let saved = split("owl").ok();
    let facts = |at: usize| json!([saved[at]["name"], saved[at]["size"]]);
    assert_eq!([facts(0), facts(1)], [json!(["A", 1]), json!(["B", 2])]);
}

#[test]
fn a_word_keeps_its_row_in_each_week_and_a_second_split_adds_no_list() {
    let server = Server::start();
    let term = "Week 1\nox\nowl\nox\n\nWeek 2\nemu\nOx\nyak";
    let read = server.host.send("POST", "/api/lists/read", term).ok();
    let mut list = json!({ "name": "Term", "entries": read["entries"] });
    let key = id(&server.host.post("/api/lists", list.clone()).ok());
    let saved = server.host.get(&format!("/api/lists/{key}")).ok();
    let rows = saved["entries"].as_array().unwrap().iter();
    let texts = json!(Vec::from_iter(rows.map(|it| &it["text"])));
    assert_eq!(texts, json!(["ox", "owl", "emu", "Ox", "yak"]));
    list["key"] = key.into();
    let split =
        |list: &_| server.host.post("/api/lists/split", Clone::clone(list));
    split(&list).ok();
    split(&list).ok();
    list["entries"][4]["text"] = "yam".into();
    split(&list).fails(409, "replaces “Term: Week 2”.");
    list["replace"] = true.into();
    split(&list).ok();
    assert_eq!(
        server.host.get("/api/lists").ok().as_array().unwrap().len(),
        3
    );
}

#[test]
fn a_deck_with_too_many_kanji_is_read_by_its_kana() {
    let letter =
        |first: char, by| char::from_u32(u32::from(first) + by).unwrap();
    let row = |number: u32| {
        let kana = String::from_iter(
            [number / 30, number % 30].map(|it| letter('か', it)),
        );
        format!("{}{kana},{kana},thing\n", letter('一', number / 2))
    };
    let deck = "Word,Reading,Meaning\n".to_owned()
        + &String::from_iter((0..600).map(row));
    let read =
        Server::start().host.send("POST", "/api/lists/read", &deck).ok();
    assert_eq!(read["entries"][0]["text"], "かか");
    assert!(read["warnings"].to_string().contains("kana in column 2"));
}
