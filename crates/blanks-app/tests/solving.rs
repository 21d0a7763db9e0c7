//! What the solver's page is told about a board.

use blanks_app::lists::ListEdit;
use blanks_app::records::SavedList;
use blanks_app::solving::SolverRequest;
use blanks_app::storage::Memory;
use blanks_app::words::Catalogue;
use blanks_app::{App, FixedPlatform, Result, fields};
use serde_json::{Value, json};

/// The view of a request on a list of these entries, or on the dictionary.
fn solve(entries: &[&str], request: Value) -> Result<Value> {
    let app = App::new(FixedPlatform::default(), Memory::default());
    let mut request: SolverRequest =
        fields::from_json(request.to_string().as_bytes())?;
    if !entries.is_empty() {
        let entries = entries.iter().map(|text| json!({ "text": text }));
        let list = json!({ "entries": Vec::from_iter(entries) }).to_string();
        let list = SavedList::from_json(list.as_bytes())?;
        app.add_list(list, ListEdit::default())?;
        request.list = Some(app.list_headings()?.remove(0).id);
    }
    let view = app.solver_job(request, true)?.run(Catalogue::english());
    Ok(serde_json::to_value(view).unwrap())
}

/// Each answer or letter, with its percentage.
fn prospects(view: &Value, kind: &str) -> Vec<String> {
    let all = view["findings"][kind].as_array().unwrap().iter();
    let text = |it: &Value| it.as_str().unwrap().to_owned();
    all.map(|it| text(&it["text"]) + " " + &text(&it["percentage"])).collect()
}

const WORDS: [&str; 4] = ["bat", "cat", "hat", "hut"];

#[test]
fn a_word_gets_answers_letters_and_a_reasoned_guess() {
    let view =
        solve(&WORDS, json!({ "board": "? ? t", "wrong": "c" })).unwrap();
    let answers = ["BAT 33%", "HAT 33%", "HUT 33%"];
    assert_eq!(prospects(&view, "answers"), answers);
    let letters = ["A 67%", "H 67%", "B 33%", "U 33%"];
    assert_eq!(prospects(&view, "letters"), letters);
    let findings = &view["findings"];
    assert_eq!(findings["summary"], "3 words fit:");
    assert_eq!(findings["guess"], "A");
    assert!(findings["reason"].as_str().unwrap().contains("sure to win"));
    assert_eq!(findings["words"], json!([]));
}

#[test]
fn the_misses_that_are_left_decide_the_outlook() {
    let request = json!({ "board": "_at", "wrong": "x", "misses": 2 });
    let reason = solve(&WORDS, request).unwrap()["findings"]["reason"].take();
    assert!(reason.as_str().unwrap().contains("wins 33%"), "{reason}");
}

#[test]
fn a_literal_board_is_not_read_as_notation() {
    let cells = |literal| {
        let request = json!({ "board": "_ _", "literal": literal });
        let view = solve(&["да", "я и"], request).unwrap();
        view["board"]["cells"].as_array().unwrap().len()
    };
    assert_eq!([cells(false), cells(true)], [2, 3]);
}

#[test]
fn a_fixed_word_narrows_the_rest_and_its_letters_stay_untried() {
    let list = ["red deer", "red wine", "big deer", "old boot"];
    let request = json!({ "board": "___ ____", "fixed": ["red"] });
    let view = solve(&list, request).unwrap();
    assert_eq!(prospects(&view, "answers"), ["RED DEER 50%", "RED WINE 50%"]);
    assert_eq!(view["fixed"], json!(["RED", ""]));
    assert_eq!(view["pencilled"][2], "D");
    let words = &view["findings"]["words"];
    assert_eq!(words[0]["candidates"], json!(["RED"]));
    assert_eq!(words[1]["candidates"][0], "DEER");
}

#[test]
fn a_composed_phrase_may_reuse_the_letters_of_its_fixed_word() {
    let request = json!({ "board": "___ _r_am!", "fixed": ["ice"] });
    let view = solve(&[], request).unwrap();
    let answers = prospects(&view, "answers");
    assert!(answers[0].starts_with("ICE CREAM! "), "{answers:?}");
    assert!(answers.iter().all(|it| it.starts_with("ICE ")), "{answers:?}");
    assert_eq!(view["findings"]["words"][1]["candidates"][0], "CREAM");
}

#[test]
fn a_fixed_word_that_does_not_fit_is_let_go() {
    let list = ["red deer", "old boot"];
    for misfit in ["redder", "rot", "ret", "tex", "r-d", "", "red"] {
        let request = json!({
            "board": "r__ __o_", "wrong": "et", "fixed": [misfit, "", "x"],
        });
        let view = solve(&list, request).unwrap();
        assert_eq!(view["fixed"], json!(["", ""]), "{misfit}");
    }
}

#[test]
fn a_board_that_no_game_could_reach_is_drawn_with_its_problem() {
    let cases = [
        ("c_t", "t", "T is on the board and among the wrong"),
        ("123", "", "no letters or blanks"),
        ("к_т", "", "none of the board's letters"),
    ];
    for (board, wrong, problem) in cases {
        let request = json!({ "board": board, "wrong": wrong });
        let view = solve(&WORDS, request).unwrap();
        assert!(view["problem"].as_str().unwrap().contains(problem), "{view}");
        assert_eq!(view["findings"], Value::Null);
        assert_eq!(view["board"]["cells"].as_array().unwrap().len(), 3);
    }
}

#[test]
fn what_cannot_be_read_is_refused_with_its_cure() {
    let cases = [
        (json!({ "board": "_".repeat(201) }), "at most 200 characters"),
        (json!({ "board": "c\u{1b}t" }), "control character"),
        (json!({ "wrong": "4" }), "4 is not a letter"),
        (json!({ "misses": 0 }), "from 1 to 12"),
    ];
    for (request, cure) in cases {
        let why = solve(&WORDS, request).unwrap_err();
        assert!(why.to_string().contains(cure), "{why}");
    }
}

#[test]
fn an_empty_board_has_its_lists_keys_and_direction() {
    let view = solve(&["פרפר"], json!({})).unwrap();
    assert_eq!(
        (&view["keys"][0], &view["right_to_left"]),
        (&json!("א"), &json!(true))
    );
    assert!(view["problem"].is_null() && view["findings"].is_null());
}

#[test]
fn a_typed_syllable_is_matched_whole_and_a_bare_consonant_is_not() {
    let answers = |list: &[&str], board| {
        let view = solve(list, json!({ "board": board })).unwrap();
        prospects(&view, "answers").len()
    };
    let words = ["사과", "사탕", "상어", "새우", "소금"];
    assert_eq!([answers(&words, "사_"), answers(&words, "ㅅ_")], [2, 5]);
    assert_eq!(answers(&["कमल", "किताब", "कलम"], "क__"), 2);
    assert_eq!(answers(&["côte", "cote"], "co__"), 2);
    let phrases = ["빨간 사과", "파란 상어", "하얀 소금"];
    let view = solve(&phrases, json!({ "board": "하_ 사_" })).unwrap();
    assert!(prospects(&view, "answers")[0].starts_with("하얀 사과"), "{view}");
}

#[test]
fn a_half_filled_letter_is_noticed_only_if_it_gives_a_far_likelier_answer() {
    let said = |board| {
        let mut view = solve(&[], json!({ "board": board })).unwrap();
        view["findings"]["oversight"].take()
    };
    for (board, answer, letter) in [
        ("o_ce upon a t_me", "ONCE UPON A TIME", "N"),
        ("elepha_t trun_", "ELEPHANT TRUNK", "N"),
        ("ban_na", "BANANA", "A"),
    ] {
        let said = said(board).to_string();
        assert!(said.contains(&format!("Is it {answer}?")), "{board}: {said}");
        assert!(said.contains(&format!("needs {letter} under")), "{said}");
    }
    for board in ["once upon a t_me", "_e_ter", "t_e ___", "____"] {
        assert_eq!(said(board), Value::Null, "{board}");
    }
}
