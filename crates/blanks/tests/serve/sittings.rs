//! Playing alone, against a friend's secret, and at a projector.

use serde_json::json;

use crate::server::{Server, WORDS, id, secret, words_in};

#[test]
fn a_sitting_gives_counts_hints_and_a_review_but_no_early_answer() {
    let server = Server::start();
    let (host, list) = (&server.host, server.list(&WORDS[..2]));
    let game = host.sit(json!({ "list": list, "clues": "ask" }));
    let hinted = host.ask(&game, "hint").ok();
    assert_eq!(hinted["game"]["matches"], "1 word matches");
    assert!(hinted["game"]["hint"].as_str().unwrap().starts_with("Try "));
    assert!(words_in(&hinted).is_empty() && hinted["game"]["clue"].is_null());
    host.ask(&game, "review").fails(422, "not possible");
    let word = secret(&host.ask(&game, "clue").ok());
    assert_eq!(host.guess(&game, word)["game"]["status"], "won");
    assert_eq!(
        host.ask(&game, "review").ok()["game"]["review"]["rows"][0][1],
        "hit"
    );
}

#[test]
fn a_sitting_survives_a_restart_and_repeats_no_word() {
    let mut server = Server::start();
    let game = server
        .host
        .sit(json!({ "mode": "projector", "list": server.list(&WORDS) }));
    let mut met = Vec::new();
    for _ in WORDS {
        let view = server.host.guess(&game, "a");
        server = server.restart();
        assert_eq!(server.host.get(&game).ok(), view);
        met.push(secret(&view));
        server.host.ask(&game, "give_up").ok();
        server.host.ask(&game, "next").ok();
    }
    met.sort_unstable();
    assert_eq!(met, ["narwhal", "pygmy owl", "quokka"]);
}

#[test]
fn only_the_hosts_own_games_count_in_the_history() {
    let server = Server::start();
    let (host, guest, list) =
        (&server.host, &server.guest, server.list(&WORDS));
    guest.ask(&guest.sit(json!({ "list": "phrases" })), "give_up").ok();
    host.ask(
        &host.sit(json!({ "mode": "projector", "list": list })),
        "give_up",
    )
    .ok();
    let own = host.sit(json!({ "list": list }));
    host.guess(&own, secret(&host.guess(&own, "z")));
    let totals =
        json!({ "played": 1, "won": 1, "streak": 1, "best_streak": 1 });
    assert_eq!(host.get("/api/history").ok(), totals);
    assert!(server.sandbox.output(&["history"], "").contains("Words of"));
}

#[test]
fn the_hosts_daily_game_is_played_once_and_is_not_a_guests() {
    let server = Server::start();
    let (host, daily) = (&server.host, json!({ "mode": "daily" }));
    let first = host.sit(daily.clone());
    let ended = host.ask(&first, "give_up").ok();
    assert!(ended["share"].as_str().unwrap().contains("not solved"));
    host.ask(&first, "next").fails(422, "not possible");
    assert_eq!(
        host.post("/api/sittings", daily.clone()).ok()["game"],
        ended["game"]
    );
    assert_eq!(
        server.guest.post("/api/sittings", daily).ok()["game"]["status"],
        "playing"
    );
}

#[test]
fn the_adversary_dodges_and_a_puzzle_cannot_be_lost() {
    let server = Server::start();
    let (host, list) =
        (&server.host, server.list(&[("cat", ""), ("dog", ""), ("hog", "")]));
    let evil = host.sit(json!({ "mode": "evil", "list": list }));
    assert_eq!(host.guess(&evil, "c")["game"]["misses"], 1);
    let puzzle = host.sit(json!({ "mode": "puzzle", "list": list }));
    let views =
        ["b", "e", "f", "i", "j", "k", "l"].map(|it| host.guess(&puzzle, it));
    assert_eq!(views[6]["game"]["status"], "playing");
}

#[test]
fn a_challenge_link_is_a_random_key_and_gives_each_friend_a_game() {
    let server = Server::start();
    let guest = &server.guest;
    let typed = json!({ "secret": "Quokka", "clue": "smiles" });
    let [made, again] =
        [(); 2].map(|()| guest.post("/api/challenges", typed.clone()).ok());
    assert_ne!(made["link"], again["link"]);
    assert_eq!(
        made["link"],
        format!("{}/play?challenge={}", guest.origin, id(&made))
    );
    let request = json!({ "mode": "challenge", "challenge": id(&made) });
    let [one, other] = [(); 2].map(|()| guest.sit(request.clone()));
    assert_eq!(guest.guess(&one, "quokka")["game"]["status"], "won");
    let view = guest.get(&other).ok();
    assert_eq!((secret(&view), words_in(&view).len()), ("quokka", 0));
    assert_eq!(view["game"]["keys"].as_array().unwrap().len(), 26);
    guest
        .post("/api/challenges", json!({ "secret": "123" }))
        .fails(422, "no letters");
}

#[test]
fn a_team_with_a_blank_name_plays_under_its_number() {
    let server = Server::start();
    let request =
        json!({ "mode": "projector", "teams": ["Red", " ", "Blue"] });
    let view = server.host.get(&server.host.sit(request)).ok();
    let name = |place: usize| view["teams"][place]["name"].clone();
    assert_eq!([0, 1, 2].map(name), ["Red", "Team 2", "Blue"]);
}

#[test]
fn a_projector_keeps_a_typed_secret_and_carries_scores_forward() {
    let server = Server::start();
    let (host, list) = (&server.host, server.list(&[("cat", "")]));
    let game = host.sit(json!({
        "mode": "projector", "list": list, "secret": "quokka", "teams": ["Red", "Blue"],
    }));
    let view = host.guess(&game, "k");
    assert!(words_in(&view).is_empty() && view["game"]["matches"].is_null());
    assert_eq!(view["game"]["figure"]["url"], "/figures/balloons/6/0");
    host.guess(&game, "quokka");
    let view = host
        .order(&game, json!({ "command": "secret", "text": "narwhal" }))
        .ok();
    assert!(words_in(&view).is_empty());
    let red = json!({ "name": "Red", "score": 2, "to_play": true });
    let blue = json!({ "name": "Blue", "score": 4 + 3, "to_play": false });
    assert_eq!(view["teams"], json!([red, blue]));
}
