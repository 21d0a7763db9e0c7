//! Homework, from its list to its summary, and the other links that carry
//! their own words.

use blanks_app::homework::{HomeworkForm, HomeworkRequest, Template};
use blanks_app::lists::FileName;
use blanks_app::lists::ListEdit;
use blanks_app::records::SavedList;
use blanks_app::sitting::NewChallenge;
use blanks_app::storage::Memory;
use blanks_app::words::Catalogue;
use blanks_app::{App, FixedPlatform, Result, fields, lock};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

/// A list, a pupil's progress and a challenge as the first release sealed
/// them. They must never be rewritten.
const LIST_1: &str = "1.eNp9zUEKAjEMheGrhK67FBdexIW4yLSxBjstNikqw9zdFEEFwV15-T-6uIIzuZ3bE11g47zLWFLHZFvpOXuHIVBRsSTXKmTFiVNvw0yYbSti28wiZNHWO6sbj_dhcUp3tbCqUrMq5D6c3HgWqAVYBSYMl3FCpVTb4_Xt6t92wpi-ceQkgCCk-o81iiDXzq1R_uAzRxIoXeXXHtcnNXZbCAz";
const PROGRESS_1: &str = "1.eNoVjEsKhTAQBO8y61kkykPxKEoWgjMixETyUR7i3W13XUXRN0WlgfrWmk6NEtMV05JpmBq27qOArbPPwiVVgSo1BQT2x3T4-b-FFYXh6aY9noKztUrOePJSiiSIEaCxhgWhe5x7XlL3JQAz";
const CHALLENGE_1: &str = "1.eNqrVipOTS5KLVGyUioszc_OTlTSUUrOKU0F8otzM3NSi4H8nMS89NLEdKBYXmlOTi0AwhwRmgz";

struct Pupil {
    list: String,
    view: Value,
    platform: FixedPlatform,
}

impl Pupil {
    fn open(list: &str, progress: Option<&str>) -> Result<Self> {
        let view = json!({ "progress": progress });
        let mut pupil = Self {
            list: list.into(),
            view,
            platform: FixedPlatform::default(),
        };
        pupil.ask(Value::Null).map(|()| pupil)
    }

    fn ask(&mut self, order: Value) -> Result<()> {
        let (list, progress) = (&self.list, &self.view["progress"]);
        let request =
            json!({ "list": list, "progress": progress, "order": order });
        let request: HomeworkRequest = fields::read(request).unwrap();
        let view = request.answer(
            &App::new(self.platform.clone(), Memory::default()),
            Catalogue::english(),
        );
        view.map(|view| self.view = json!(view))
    }

    fn order(&mut self, command: &str, text: &str) {
        let turn = self.view["turn"].as_u64();
        self.ask(json!({ "command": command, "text": text, "turn": turn }))
            .unwrap();
        assert!(self.view["turn"].as_u64() > turn);
    }
}

fn app() -> App {
    App::new(FixedPlatform::default(), Memory::default())
}

fn offer(app: &App, list: &str, address: &str) -> Result<Value> {
    let choice = json!({ "address": address, "steps": "practise" });
    let choice = fields::read(choice).unwrap();
    let (homework, none) =
        (app.homework(list, &choice)?, Template::within(None));
    Ok(json!(homework.offer(&choice, none.map(drop), Catalogue::english())?))
}

fn sealed(offer: &Value) -> &str {
    offer["link"].as_str().unwrap().split_once("?list=").unwrap().1
}

#[test]
fn the_file_of_one_step_is_named_for_it() {
    let template = Template::new("@@sealed list, version 1@@".into()).unwrap();
    let name = |steps| {
        let choice = fields::read(json!({ "steps": steps })).unwrap();
        let homework = app().homework("birds", &choice).unwrap();
        homework.file(HomeworkForm::File, &template).name
    };
    assert_eq!(name("all"), "Birds.html");
    assert_eq!(name("test"), "Birds - test.html");
}

#[test]
fn what_version_1_sealed_still_plays() {
    let mut pupil = Pupil::open(LIST_1, Some(PROGRESS_1)).unwrap();
    assert_eq!(pupil.view["title"], "Week 4");
    assert_eq!(
        pupil.view["report"],
        json!(["Solved: 1 of 3", "At the first try: 1 of 3"])
    );
    pupil.order("give_up", "");
    assert_eq!(pupil.view["game"]["status"], "lost");
}

#[test]
fn a_link_that_is_cut_off_anywhere_is_refused() {
    for end in 2..LIST_1.len() {
        for cut in
            [LIST_1[..end].to_owned(), format!("{}z", &LIST_1[..end - 1])]
        {
            let why = Pupil::open(&cut, None).err().unwrap().to_string();
            assert!(why.contains("cut off") || end == 2, "{end}: {why}");
        }
    }
    let why = Pupil::open(PROGRESS_1, None).err().unwrap();
    assert!(why.to_string().contains("nothing that Blanks can play"));
}

#[test]
fn progress_of_other_homework_is_left_aside() {
    let offer = offer(&app(), "animals", "https://example.org/#x").unwrap();
    let pupil = Pupil::open(sealed(&offer), Some(PROGRESS_1)).unwrap();
    assert_eq!(pupil.view["turn"], 1);
}

#[test]
fn a_long_list_gives_one_draw_and_no_qr_code() {
    let app = app();
    let [first, second] =
        [(); 2].map(|()| offer(&app, "phrases", "http://a").unwrap());
    assert!(first == second && first["qr"].is_null());
    assert!(first["about"].as_str().unwrap().contains("200 of these"));
    assert!(first["no_files"].as_str().unwrap().contains("BLANKS_PAGE"));
    assert!(offer(&app, "english", "file:///blanks.html").is_err());
}

#[test]
fn the_longest_struggle_fits_what_scorm_keeps() {
    let word = |n: u8| {
        String::from_iter([n / 20, n % 20].map(|it| char::from(b'a' + it)))
    };
    let entries =
        (0..200).map(|n| json!({ "text": word(n), "clue": n.to_string() }));
    let list: SavedList =
        fields::read(json!({ "entries": Vec::from_iter(entries) })).unwrap();
    let app = app();
    let id = app.add_list(list, ListEdit::default()).unwrap().id;
    let offer = offer(&app, &id, "http://a").unwrap();
    let mut pupil = Pupil::open(sealed(&offer), None).unwrap();
    while pupil.view["finished"] == false {
        let clue = pupil.view["game"]["clue"].as_str().unwrap();
        let answer = word(clue.parse().unwrap());
        let knows = pupil.view["again"] == true;
        pupil.order(if knows { "guess" } else { "give_up" }, &answer);
        assert!(pupil.view["progress"].as_str().unwrap().len() < 4096);
        if pupil.view["finished"] == false {
            pupil.order("next", "");
        }
    }
    assert_eq!(
        (&pupil.view["solved"], &pupil.view["score"]),
        (&json!(200), &json!(0))
    );
}

#[test]
fn a_word_that_is_missed_again_and_again_takes_no_more_room() {
    let mut pupil = Pupil::open(LIST_1, None).unwrap();
    for _ in 0..100 {
        pupil.order("give_up", "");
        pupil.order("next", "");
    }
    assert!(pupil.view["progress"].as_str().unwrap().len() < 250);
}

#[test]
fn a_sealed_challenge_plays_where_it_was_never_stored() {
    let asked: NewChallenge =
        fields::read(json!({ "secret": "quokka", "clue": "smiles" })).unwrap();
    for challenge in [&*asked.sealed().unwrap(), CHALLENGE_1] {
        let request = json!({ "mode": "challenge", "challenge": challenge });
        let sitting =
            app().begin_sitting(fields::read(request).unwrap(), false);
        let game = lock(&sitting.unwrap()).game().unwrap();
        assert_eq!(game.clue.as_deref(), Some("smiles"));
    }
}

#[test]
fn a_list_file_of_version_1_opens_and_a_later_one_is_refused() {
    let file = r#"{"blanks":1,"name":"Tiere","language":"de","accents":"strict",
        "figure":"flower","misses":9,"entries":[{"text":"Bär","clue":null}]}"#;
    let app = app();
    let list = app
        .add_list_file(file.as_bytes(), FileName::default())
        .unwrap()
        .heading;
    assert_eq!((&*list.name, list.settings.misses), ("Tiere", 9));
    let again = app.add_list_file(
        &app.list_file(&list.id).unwrap().bytes,
        FileName::default(),
    );
    assert_eq!(again.unwrap().heading.settings, list.settings);
    let refusal = |text: &str| {
        app.add_list_file(text.as_bytes(), FileName::default())
            .err()
            .unwrap()
            .to_string()
    };
    assert!(refusal(&file.replacen('1', "2", 1)).contains("later version"));
    assert!(refusal(&file[..40]).contains("damaged"));
}

#[test]
fn homework_in_spelling_hands_in_what_was_typed() {
    let app = app();
    let support = json!({ "letters": "first", "most_words": 1 });
    let list = json!({
        "rules": "spelling",
        "teaching": { "spoken": true, "support": support },
        "entries": [{ "text": "believe" }, { "text": "unset" }],
    });
    let list = app.add_list(fields::read(list).unwrap(), ListEdit::default());
    let offer = offer(&app, &list.unwrap().id, "http://a").unwrap();
    let mut pupil = Pupil::open(sealed(&offer), None).unwrap();
    assert_eq!(pupil.view["speech"]["word"], "believe");
    assert_eq!(pupil.view["game"]["tiles"][0]["text"], "B");
    for text in ["beleive", "belive", "bileve"] {
        pupil.order("guess", text);
    }
    pupil.order("next", "");
    pupil.order("guess", "believe");
    let report = [
        "Solved: 1 of 1",
        "At the first try: 0 of 1",
        "To practise: believe",
        "Typed for believe: BELEIVE, BELIVE, BILEVE",
    ];
    assert_eq!(pupil.view["report"], json!(report));
}

/// Saves words to be spelt in order, and gives their key and their offer.
fn send_home(app: &App, id: Option<&str>, words: &[&str]) -> (String, Value) {
    let entries = Vec::from_iter(words.iter().map(|it| json!({ "text": it })));
    let teaching = json!({ "in_order": true });
    let list = json!({ "rules": "spelling", "teaching": teaching, "entries": entries });
    let (list, edit) = (fields::read(list).unwrap(), ListEdit::default());
    let id = match id {
        Some(id) => app.replace_list(id, list, edit).unwrap().id,
        None => app.add_list(list, edit).unwrap().id,
    };
    let offer = offer(app, &id, "http://a").unwrap();
    (id, offer)
}

#[test]
fn words_that_an_edit_leaves_alone_keep_their_progress() {
    let app = app();
    let (id, first) = send_home(&app, None, &["heart", "gaurd", "bicycle"]);
    let mut before = Pupil::open(sealed(&first), None).unwrap();
    before.order("guess", "hart");
    before.order("guess", "heart");
    before.order("next", "");
    let (_, second) = send_home(&app, Some(&id), &["eight", "guard", "heart"]);
    let after = Pupil::open(sealed(&second), before.view["progress"].as_str());
    let after = after.unwrap().view;
    assert_eq!(after["fingerprint"], before.view["fingerprint"]);
    let heart = json!({ "word": "heart", "known": false, "typed": ["HART"] });
    assert_eq!(after["report"][3], "Typed for heart: HART");
    assert_eq!(after["marks"], json!([heart]));
    assert_eq!(after["spelling"]["glimpse"], "eight");
}

#[test]
fn a_long_list_in_order_sends_its_first_words() {
    let letter = |place: u8| char::from(b'a' + place);
    let words =
        (0..250).map(|n| format!("{}{}", letter(n / 20), letter(n % 20)));
    let words = Vec::from_iter(words);
    let words = Vec::from_iter(words.iter().map(String::as_str));
    let (_, offer) = send_home(&app(), None, &words);
    let about = offer["about"].as_str().unwrap();
    assert!(about.contains("spell 200 of these 250 words, the same for everyone, in the list's order"), "{about}");
    let mut pupil = Pupil::open(sealed(&offer), None).unwrap();
    for word in &words[..40] {
        pupil.order("guess", word);
        pupil.order("next", "");
    }
    assert_eq!(pupil.view["solved"], 40);
}

#[test]
fn a_summary_has_every_attempt_and_says_when_it_has_no_room_for_more() {
    let (_, offer) = send_home(&app(), None, &["guard"]);
    let summary = |rounds: u32| {
        let mut pupil = Pupil::open(sealed(&offer), None).unwrap();
        let mut chance = ChaCha8Rng::seed_from_u64(0);
        for _ in 0..rounds {
            let letters = (0..20).map(|_| chance.random_range('a'..='z'));
            pupil.order("guess", &String::from_iter(letters));
            pupil.order("give_up", "");
            pupil.order("next", "");
        }
        pupil.order("guess", "guard");
        assert!(pupil.view["progress"].as_str().unwrap().len() <= 4096);
        pupil.view["report"][3].as_str().unwrap().to_owned()
    };
    assert_eq!(summary(4).split(", ").count(), 4);
    assert!(summary(400).contains("more that are not shown"));
}
