//! The kinds of sitting, and who may have them.

use blanks_app::Error;
use serde_json::{Value, json};

use crate::rig::*;

fn daily(earlier: Option<&Tab>) -> Value {
    let earlier = earlier.map(|page| page.view()["id"].take());
    json!({ "mode": "daily", "date": "2026-12-25", "earlier": earlier })
}

#[test]
fn a_daily_that_was_lost_in_one_browser_is_lost_in_another() {
    let app = app();
    let [one, other] =
        [(); 2].map(|()| begin(&app, true, daily(None)).unwrap());
    one.ask("give_up");
    let other = other.reload(true);
    assert_eq!(other.view()["game"]["ending"], "The word was GADGET.");
    assert!(
        other.send(json!({ "command": "guess", "text": "gadget" })).is_err()
    );
    assert_eq!(app.history().summary.total.played, 1);
}

#[test]
fn a_daily_stays_played_whether_the_cookie_comes_or_goes() {
    for was_host in [true, false] {
        let app = app();
        let first = begin(&app, was_host, daily(None)).unwrap();
        first.ask("give_up");
        let again = begin(&app, !was_host, daily(Some(&first)))
            .unwrap()
            .reload(!was_host);
        let elsewhere = begin(&app, true, daily(None)).unwrap();
        for page in [again, elsewhere] {
            assert_eq!(page.view()["game"]["status"], "lost");
        }
        assert_eq!(app.history().summary.total.played, 1);
    }
}

#[test]
fn a_day_is_the_players_own_date() {
    let app = app();
    let today = begin(&app, false, daily(None)).unwrap();
    let mut request = daily(Some(&today));
    request["date"] = "2025-12-31".into();
    let view = begin(&app, false, request).unwrap().ask("give_up");
    assert_eq!(view["game"]["ending"], "The word was FOUNTAIN.");
    assert!(
        view["share"]
            .as_str()
            .unwrap()
            .starts_with("Blanks 2025-12-31\nWord: not solved")
    );
}

#[test]
fn a_game_plays_on_after_its_list_is_deleted() {
    let app = app();
    let id = list(&app, &["cat", "dog"]);
    let page =
        begin(&app, true, json!({ "mode": "projector", "list": id })).unwrap();
    app.delete_list(&id).unwrap();
    let page = page.reload(true);
    page.ask("give_up");
    assert_eq!(page.ask("next")["game"]["status"], "playing");
    assert!(matches!(
        begin(&app, true, json!({ "list": id })),
        Err(Error::Missing(_))
    ));
}

#[test]
fn the_home_page_has_a_way_back_to_a_projector_and_its_scores() {
    let app = app();
    let request = json!({ "mode": "projector", "secret": "noon", "teams": ["Red", "Blue"] });
    let view = begin(&app, true, request).unwrap().say("guess", "o");
    begin(&app, true, json!({})).unwrap();
    let games = json!(app.projectors(None).unwrap());
    assert_eq!(games.as_array().unwrap().len(), 1);
    assert_eq!(
        (&games[0]["id"], &games[0]["teams"][0]["score"]),
        (&view["id"], &json!(2))
    );
}

#[test]
fn a_hint_outlives_a_restart_and_counts_once() {
    let app = app();
    let page =
        begin(&app, true, json!({ "list": list(&app, &["cat"]) })).unwrap();
    let hinted = page.ask("hint");
    let page = page.reload(true);
    assert_eq!([page.view(), page.ask("hint")], [hinted.clone(), hinted]);
    page.say("guess", "cat");
    assert_eq!(app.history().latest[0].hints, 1);
}

#[test]
fn the_computer_guesses_in_a_page_and_the_history_keeps_the_word() {
    let app = app();
    let request = json!({ "mode": "reverse", "list": list(&app, &["aab", "aba"]), "misses": 1 });
    let page = begin(&app, true, request).unwrap().reload(true);
    assert!(
        page.view()["question"].as_str().unwrap().contains("How many letters")
    );
    assert_eq!(page.say("secret", "3")["game"]["reverse"]["guess"], "A");
    let placed =
        page.send(json!({ "command": "places", "places": [1] })).unwrap();
    assert_eq!(placed["game"]["tiles"][1]["text"], "A");
    let lost =
        page.send(json!({ "command": "places", "places": [] })).unwrap();
    assert_eq!(lost["game"]["reverse"]["wants_name"], true);
    let verdict = page.say("name", "wax")["game"]["reverse"]["verdict"].take();
    assert_eq!(verdict, "WAX fits all your replies. Well played!");
    assert_eq!(app.history().latest[0].answer, "wax");
}

#[test]
fn practice_in_a_page_is_the_hosts_and_ends_when_nothing_is_owed() {
    let (app, practice) = (app(), json!({ "mode": "practice" }));
    begin(&app, true, json!({ "list": list(&app, &["melon"]) }))
        .unwrap()
        .ask("give_up");
    assert!(matches!(
        begin(&app, false, practice.clone()),
        Err(Error::HostOnly)
    ));
    let page = begin(&app, true, practice).unwrap().reload(true);
    assert_eq!(page.view()["game"]["matches"], "1 word matches");
    assert_eq!(page.say("guess", "melon")["game"]["status"], "won");
    assert!(
        page.ask("next")["notice"]
            .as_str()
            .unwrap()
            .contains("nothing to practise")
    );
}

#[test]
fn a_difficulty_keeps_a_pages_draw_to_its_third_of_the_list() {
    let app = app();
    let id = list(&app, &["tea", "ten", "zax"]);
    let drawn = |difficulty| {
        let page =
            begin(&app, true, json!({ "list": id, "difficulty": difficulty }))
                .unwrap();
        let first = page.ask("give_up")["game"]["ending"].take();
        let page = page.reload(true);
        page.ask("next");
        assert_eq!(page.ask("give_up")["game"]["ending"], first);
        first
    };
    let mut words = ["easy", "medium", "hard"].map(|it| drawn(it).to_string());
    words.sort();
    let all =
        ["TEA", "TEN", "ZAX"].map(|it| format!("\"The word was {it}.\""));
    assert_eq!(words, all);
}
