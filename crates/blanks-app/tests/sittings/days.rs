//! The day's word and phrase, its result, and each player's streak.

use blanks_app::records::Daily;
use blanks_app::words::{Catalogue, languages};
use blanks_app::{App, lock};
use blanks_core::alphabet::Lettering;
use blanks_lists::packs;
use jiff::civil::date;
use serde_json::{Value, json};

use crate::rig::{Tab, app, begin, begin_in, today};

fn daily<'a>(app: &'a App, is_host: bool, mode: &str, day: u8) -> Tab<'a> {
    let date = format!("2026-01-{day:02}");
    begin(app, is_host, json!({ "mode": mode, "date": date })).unwrap()
}

fn checksum(text: &str) -> u32 {
    let bytes = text.lines().flat_map(|word| word.bytes().chain([0]));
    bytes.fold(0, |sum: u32, b| sum.wrapping_mul(31).wrapping_add(b.into()))
}

#[test]
fn every_schedule_is_frozen() {
    let english = packs::ENGLISH.schedule().unwrap();
    assert_eq!(checksum(&english), 3_716_728_684);
    let all = Vec::from_iter(packs::all().filter_map(|it| it.schedule()));
    assert_eq!((all.len(), checksum(&all.concat())), (22, 2_430_303_916));
    let word = |date| {
        let language = packs::ENGLISH.language();
        Daily { date, language, is_phrase: false }.secret()
    };
    assert_eq!(word(date(2026, 1, 1)), "mansion");
    assert_eq!(word(date(2026, 12, 25)), "gadget");
    assert_eq!(word(date(2025, 12, 31)), "fountain");
}

#[test]
fn each_daily_game_is_known_to_its_solver() {
    for pack in packs::all().filter(|it| it.schedule().is_some()) {
        let known = match pack.name {
            "english" => packs::dictionary(Lettering::default()),
            _ => pack.lexicon(Lettering::default()),
        };
        let known: std::collections::HashSet<_> =
            known.entries().map(|it| it.written()).collect();
        let schedule = pack.schedule().unwrap();
        assert_eq!(schedule.lines().find(|it| !known.contains(it)), None);
    }
}

#[test]
fn every_language_has_a_day_of_its_own_that_can_be_won() {
    let app = app();
    for (code, _) in languages() {
        for mode in ["daily", "daily_phrase"] {
            let tab =
                begin_in(code, &app, false, json!({ "mode": mode })).unwrap();
            let game = tab.view()["game"].take();
            let has_phrases = ["de", "es", "fr", "pt"].contains(&code);
            let is_own = mode == "daily" || has_phrases;
            assert_eq!(game["language"], if is_own { code } else { "en" });
            assert_eq!(game["clue"], Value::Null, "{code}");
            let won = tab.say("guess", &tab.secret())["game"].take();
            assert!(
                won["player_won"] == true && won["par"].is_string(),
                "{code}"
            );
        }
    }
}

#[test]
fn the_word_and_the_phrase_share_one_result_that_spoils_neither() {
    let app = app();
    daily(&app, true, "daily", 1).solve_with(1);
    let phrase = daily(&app, true, "daily_phrase", 1);
    phrase.solve_with(2);
    let result = "Blanks 2026-01-01\nWord: 1 miss, par 1 ❌✅\n\
        Phrase: 3 guesses, par 5 ❌❌✅\nStreak: 1 day";
    assert_eq!(phrase.view()["share"], result);
    assert_eq!(today(&app, true, json!({}))["share"], result);
    assert_eq!(app.history().summary.total.played, 2);
}

#[test]
fn each_language_counts_once_a_day_and_the_calendar_keeps_the_best() {
    let app = app();
    let play =
        |code| begin_in(code, &app, true, json!({ "mode": "daily" })).unwrap();
    play("es").solve_with(0);
    play("en").ask("give_up");
    assert_eq!(play("es").view()["game"]["status"], "won");
    assert_eq!(app.history().summary.total.played, 2);
    let days = today(&app, true, json!({}))["diary"]["days"].take();
    assert_eq!(
        days,
        json!({ "2026-01-01": { "word": true, "phrase": null } })
    );
}

#[test]
fn a_streak_waits_for_today_and_ends_with_a_loss_or_a_gap() {
    let app = app();
    let on = |day: u8| {
        let request = json!({ "date": format!("2026-01-{day:02}") });
        today(&app, true, request)["streak"].take()
    };
    for day in [1, 2] {
        daily(&app, true, "daily", day).solve_with(0);
    }
    assert_eq!([on(2), on(3)], ["Streak: 2 days"; 2]);
    assert_eq!(on(4), Value::Null);
    daily(&app, true, "daily", 3).ask("give_up");
    assert_eq!(on(3), Value::Null);
}

#[test]
fn a_visitor_has_a_streak_of_their_own_that_outlasts_their_sittings() {
    let (mut diary, mut last) = (Value::Null, Value::Null);
    for day in 1..=3 {
        let app = app();
        let word = daily(&app, false, "daily", day);
        word.solve_with(0);
        let date = format!("2026-01-{day:02}");
        let asked =
            json!({ "date": date, "diary": diary, "word": word.view()["id"] });
        last = today(&app, false, asked);
        diary = last["diary"].take();
        assert_eq!(
            today(&app, true, json!({ "date": date }))["streak"],
            Value::Null
        );
    }
    assert_eq!(last["streak"], "Streak: 3 days");
    assert!(last["share"].as_str().unwrap().ends_with("Streak: 3 days"));
}

#[test]
fn days_played_without_the_hosts_key_still_count_with_it() {
    let app = app();
    daily(&app, true, "daily", 2).solve_with(0);
    let diary = json!({ "days": { "2026-01-01": { "word": true } } });
    let asked = json!({ "date": "2026-01-02", "diary": diary });
    assert_eq!(today(&app, true, asked)["streak"], "Streak: 2 days");
}

#[test]
fn a_visitor_is_told_nothing_of_the_hosts_day() {
    let app = app();
    daily(&app, true, "daily", 1).solve_with(0);
    let run = begin(&app, true, json!({ "mode": "run" })).unwrap();
    run.solve_with(0);
    let theirs = today(&app, false, json!({ "run": run.view()["id"] }));
    assert_eq!(theirs["diary"], json!({ "days": {}, "bests": {} }));
    assert_eq!([&theirs["share"], &theirs["run"]], [&Value::Null; 2]);
}

#[test]
fn a_results_marks_run_the_way_of_its_language() {
    let app = app();
    let tab = begin_in("he", &app, true, json!({ "mode": "daily" })).unwrap();
    tab.solve_with(0);
    let result = lock(&tab.1).share(&app).unwrap();
    // Set apart from its sentence, a row of marks would run left to right.
    assert!(Catalogue::of("he").unwrap().say(result).contains(" ✅"));
}
