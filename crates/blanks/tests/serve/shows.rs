//! The game show in a room.

use std::time::Duration;

use serde_json::{Value, json};

use crate::server::{Answer, Server, WORDS, id};

/// A room for Ann and Raj, with a phone for each.
struct Studio {
    server: Server,
    room: String,
    code: Value,
    phones: [String; 2],
}

/// One toss-up, one round and the bonus round, which never move unasked.
fn request(server: &Server) -> Value {
    let timers = json!({ "reveal": 60, "computer": 3600, "interval": 3600 });
    json!({
        "kind": "show",
        "list": server.list(&WORDS),
        "players": ["Ann", "Raj"],
        "rounds": 1,
        "settings": { "wheel": [500, 500], "toss_ups": [1000], "timers": timers },
    })
}

impl Studio {
    fn open(adjust: impl FnOnce(&mut Value)) -> Self {
        let server = Server::start();
        let mut request = request(&server);
        adjust(&mut request);
        let opened = server.host.post("/api/rooms", request).ok();
        let room = format!("/api/rooms/{}", id(&opened));
        let code = opened["code"].clone();
        let phones = ["A", "R"].map(|nickname| server.join(&code, nickname));
        Self { server, room, code, phones }
    }

    fn started(adjust: impl FnOnce(&mut Value)) -> Self {
        let studio = Self::open(adjust);
        for seat in 0..2 {
            studio.play(seat, json!({ "command": "sit", "seat": seat })).ok();
        }
        studio.host("start").ok();
        studio
    }

    /// Two computers with no pauses, who finish as soon as they are let.
    fn of_computers() -> Self {
        Self::open(|request| {
            request["players"] = json!(["bot:easy", "bot:hard"]);
            request["list"] = "pictures-es".into();
            request["quick"] = true.into();
            request["settings"] = json!({ "timers": { "computer": 0 } });
        })
    }

    fn host(&self, command: &str) -> Answer {
        self.server.host.ask(&self.room, command)
    }

    fn play(&self, phone: usize, command: Value) -> Answer {
        self.server.guest.order(&self.phones[phone], command)
    }

    fn ask(&self, phone: usize, command: &str) -> Answer {
        self.play(phone, json!({ "command": command }))
    }

    fn view(&self) -> Value {
        self.server.host.get(&self.room).ok()
    }

    fn stage(&self) -> impl Iterator<Item = Value> + use<> {
        self.server.host.watch(&format!("{}/stage", self.room))
    }

    /// Whether nothing happens for longer than a [`hurried`] turn.
    fn stands_still(&self) -> bool {
        let turn = self.view()["turn"].take();
        std::thread::sleep(Duration::from_millis(1300));
        self.view()["turn"] == turn
    }

    fn solve(&self, phone: usize) {
        let text = &self.view()["show"]["answer"];
        self.play(phone, json!({ "command": "solve", "text": text })).ok();
    }
}

fn quick(request: &mut Value) {
    request["quick"] = true.into();
}

fn hurried(request: &mut Value) {
    quick(request);
    request["settings"]["timers"]["turn"] = 1.into();
}

#[test]
fn only_the_host_is_sent_an_answer_or_a_prize_in_play() {
    let studio = Studio::started(|_| {});
    let assert_secret = || {
        let answer = studio.view()["show"]["answer"].take();
        let answer = answer.as_str().unwrap().to_ascii_lowercase();
        let phone = studio.server.guest.get(&studio.phones[0]).ok();
        for view in [phone, studio.stage().next().unwrap()] {
            assert!(!view.to_string().to_ascii_lowercase().contains(&answer));
            assert!(view["show"]["prize"].is_null());
        }
    };
    assert_secret();
    studio.ask(0, "buzz").ok();
    for _puzzle in 0..2 {
        assert_secret();
        studio.solve(0);
        studio.host("skip").ok();
    }
    studio.host("skip").ok();
    assert!(studio.view()["show"]["prize"].is_u64());
    assert_secret();
}

#[test]
fn a_phone_plays_only_its_own_turn_and_has_none_of_the_hosts_powers() {
    let studio = Studio::started(quick);
    studio.ask(1, "spin").fails(422, "Ann's turn");
    let as_ann = json!({ "command": "spin", "for": 0 });
    studio.play(1, as_ann).fails(422, "Ann's turn");
    for power in ["start", "skip", "undo", "pause", "resume", "final_spin"] {
        studio.ask(0, power).fails(422, "Only the host");
    }
    let judge = json!({ "command": "judge", "right": true });
    let correct = json!({ "command": "correct", "seat": 0, "total": 9 });
    for power in [judge, correct] {
        studio.play(0, power).fails(422, "Only the host");
    }
    let essay = json!({ "command": "solve", "text": "a".repeat(501) });
    studio.play(0, essay).fails(422, "at most 500");
    studio.ask(0, "close").fails(422, "not a command");
    studio.ask(0, "spin").ok();
}

#[test]
fn a_buzz_outlives_a_new_cell_but_not_another_buzz() {
    let studio = Studio::started(|_| {});
    let buzz = json!({ "command": "buzz", "turn": studio.view()["turn"] });
    let send = |phone: usize| {
        studio.server.guest.post(&studio.phones[phone], buzz.clone())
    };
    studio.host("skip").ok();
    assert_eq!(send(1).ok()["show"]["on_turn"], 1);
    send(0).fails(409, "moved on");
    studio.play(1, json!({ "command": "solve", "text": "no" })).ok();
    studio.ask(1, "buzz").fails(422, "out of this toss-up");
    studio.ask(0, "buzz").ok();
}

#[test]
fn a_command_sent_twice_counts_once() {
    for (command, adjust) in [("pass", quick as fn(&mut _)), ("skip", |_| {})]
    {
        let studio = Studio::started(adjust);
        let order =
            json!({ "command": command, "turn": studio.view()["turn"] });
        let send = || studio.server.host.post(&studio.room, order.clone());
        send().ok();
        send().fails(409, "moved on");
    }
}

#[test]
fn a_seat_has_one_phone_until_the_host_frees_it() {
    let studio = Studio::open(quick);
    let sit = |phone, seat: usize| {
        studio.play(phone, json!({ "command": "sit", "seat": seat }))
    };
    sit(0, 1).ok();
    sit(0, 0).ok();
    sit(1, 0).fails(422, "Another phone");
    sit(1, 2).fails(422, "no such player");
    studio.ask(0, "spin").fails(422, "just now");
    studio.host("start").ok();
    sit(0, 1).fails(422, "keep your seat");
    studio.ask(1, "spin").fails(422, "take a seat");
    let remove = json!({ "command": "remove", "nickname": "A" });
    studio.server.host.post(&studio.room, remove).ok();
    assert_eq!(sit(1, 0).ok()["teams"], json!([["R"], []]));
    studio.server.try_joining(&studio.code, "A").ok();
}

#[test]
fn a_show_survives_a_restart_with_its_seats_and_its_pause() {
    let mut studio = Studio::started(quick);
    studio.ask(0, "spin").ok();
    studio.host("pause").ok();
    let before = studio.view();
    studio.server = studio.server.restart();
    let after = studio.view();
    for part in ["/turn", "/teams", "/show/seats", "/show/answer"] {
        assert_eq!(
            before.pointer(part).unwrap(),
            after.pointer(part).unwrap()
        );
    }
    let call = json!({ "command": "call", "text": "t" });
    studio.play(0, call.clone()).fails(422, "paused");
    studio.host("resume").ok();
    studio.play(0, call).ok();
}

#[test]
fn computers_play_only_while_someone_is_watching() {
    let studio = Studio::of_computers();
    studio.host("start").ok();
    let turn = studio.view()["turn"].as_u64();
    std::thread::sleep(Duration::from_millis(300));
    assert_eq!(studio.view()["turn"].as_u64(), turn);
    let mut stage = studio.stage();
    assert!(stage.any(|view| view["turn"].as_u64() > turn));
}

#[test]
fn time_runs_out_until_the_last_watcher_leaves() {
    let studio = Studio::started(hurried);
    let (mut first, mut second) = (studio.stage(), studio.stage());
    first.next();
    drop(first);
    assert!(second.any(|view| view["show"]["on_turn"] == 1));
    drop(second);
    // A busy server may take a while to notice that they have gone.
    assert!((0..5).any(|_| studio.stands_still()));
}

#[test]
fn time_stops_in_a_closed_room_even_if_it_is_watched() {
    let studio = Studio::started(hurried);
    let mut stage = studio.stage();
    stage.next();
    studio.host("close").ok();
    assert!(studio.stands_still());
}

#[test]
fn a_show_that_cannot_begin_says_why() {
    let server = Server::start();
    for (field, value, why) in [
        ("players", json!(["Ann"]), "2 to 6 players"),
        ("players", json!(["Ann", "ann"]), "two players are called"),
        ("players", json!(["Ann", "person: ", "Raj"]), "because of seat 2"),
        ("rounds", json!(3), "needs 5 phrases"),
        ("settings", json!({ "wheel": [1, "prize"] }), "a wedge must be"),
        ("settings", json!({ "timers": { "turn": 0 } }), "1 to 3600"),
    ] {
        let mut request = request(&server);
        request[field] = value;
        server.host.post("/api/rooms", request).fails(422, why);
    }
}

#[test]
fn phrases_that_need_a_larger_board_are_named_beforehand() {
    let server = Server::start();
    let list = server.list(&[("incomprehensibilities", "long"), WORDS[0]]);
    let preview = server.host.get(&format!("/api/lists/{list}/show")).ok();
    let misfits = preview["misfits"].as_str().unwrap();
    assert!(misfits.starts_with("1 phrase") && misfits.ends_with("bilities"));
}

#[test]
fn with_no_time_limits_a_toss_up_waits_at_each_cell() {
    let studio = Studio::started(|request| {
        request["no_timers"] = true.into();
        request["settings"]["timers"]["reveal"] = 0.1.into();
    });
    let view = studio.stage().next().unwrap();
    let _watching = studio.stage();
    assert_eq!(
        (&view["awaits_buzz"], &view["left_ms"]),
        (&json!(true), &json!(null))
    );
    assert!(studio.stands_still());
}

#[test]
fn a_teams_phones_share_a_seat_and_only_the_first_of_them_moves() {
    let studio = Studio::started(|it| it["quick"] = true.into());
    let guest = &studio.server.guest;
    let names = ["B", "C", "D"];
    let mates = names.map(|it| studio.server.join(&studio.code, it));
    for mate in &mates {
        let sit = |team| json!({ "command": "sit", "seat": 0, "team": team });
        guest.post(mate, sit(false)).fails(422, "Another phone");
        assert_eq!(guest.post(mate, sit(true)).ok()["player"], 0);
    }
    assert_eq!(studio.view()["teams"], json!([["A", "B", "C", "D"], ["R"]]));
    let team = [&studio.phones[0], &mates[0], &mates[1], &mates[2]];
    for first in 0..team.len() {
        let pass = json!({ "command": "pass", "turn": studio.view()["turn"] });
        let send = |it: usize| {
            guest.post(team[(first + it) % 4], pass.clone()).status
        };
        assert_eq!([0, 1, 2, 3].map(send), [200, 409, 409, 409]);
        studio.ask(1, "pass").ok();
    }
}

#[test]
fn a_rematch_keeps_the_phones_and_both_shows_are_in_the_history() {
    let studio = Studio::started(|it| it["quick"] = true.into());
    studio.solve(0);
    studio.ask(0, "rematch").fails(422, "host");
    studio.host("rematch").ok();
    studio.host("skip").ok();
    studio.ask(0, "pass").ok();
    studio.solve(1);
    let server = studio.server.restart();
    let view = server.guest.get(&studio.phones[1]).ok();
    assert_eq!(view["show"]["seats"][0]["evening"], 1000);
    let shows = server.host.get("/api/history").ok()["shows"].take();
    assert_eq!(shows[0]["scores"], json!([["Raj", 1000], ["Ann", 0]]));
    assert_eq!(shows[1]["scores"], json!([["Ann", 1000], ["Raj", 0]]));
}

#[test]
fn a_rematch_takes_what_it_lacks_from_a_list_but_never_what_was_dropped() {
    let studio = Studio::started(|it| {
        it["order"] = json!([{ "slot": "round", "text": "Happy birthday" }]);
        it["dropped"] = json!(WORDS.map(|(text, _)| text));
    });
    studio.solve(0);
    let studio = Studio { server: studio.server.restart(), ..studio };
    assert_eq!(studio.view()["phrases_lacking"], 1);
    let from = |list: &str| json!({ "command": "rematch", "list": list });
    let rematch = |list| studio.server.host.order(&studio.room, from(list));
    let other = studio.server.list(&[WORDS[0], ("sea otter", "It floats")]);
    studio.play(0, from(&other)).fails(422, "host");
    rematch("pictures-ru").fails(422, "1 more new phrase in");
    rematch(&other).ok();
    studio.host("skip").ok();
    assert_eq!(studio.view()["show"]["answer"], "SEA OTTER");
    studio.solve(0);
    rematch(&other).fails(422, "another list");
}

#[test]
fn the_first_puzzle_can_be_replaced_while_the_show_waits_to_start() {
    let studio = Studio::open(quick);
    let replace = json!({ "command": "replace", "next": true, "text": "Ox" });
    studio.server.host.order(&studio.room, replace).ok();
    let studio = Studio { server: studio.server.restart(), ..studio };
    assert_eq!(studio.view()["started"], false);
    studio.host("start").ok();
    assert_eq!(studio.view()["show"]["answer"], "OX");
}

#[test]
fn a_bad_phrase_is_refused_by_its_part_and_a_draft_lays_out_the_rest() {
    let server = Server::start();
    let mut request = request(&server);
    let round = |text| json!({ "slot": "round", "text": text });
    request["order"] = json!(["Ox", "123", "", "Eel"].map(round));
    for route in ["/api/rooms", "/api/shows/plan"] {
        let refusal = server.host.post(route, request.clone());
        refusal.fails(422, "Round 2 of 4: That has no letters");
    }
    request["draft"] = true.into();
    server.host.post("/api/rooms", request.clone()).fails(422, "Round 2");
    let plan = server.host.post("/api/shows/plan", request).ok();
    let is_sound = |place: usize| plan["parts"][place]["problem"].is_null();
    assert_eq!([0, 1, 2, 3].map(is_sound), [true, false, false, true]);
    assert_eq!(plan["parts"][3]["title"], "Round 4 of 4");
}

#[test]
fn a_plan_kept_as_a_list_plays_the_same_order() {
    let server = Server::start();
    let plan = |request| server.host.post("/api/shows/plan", request).ok();
    let players = ["Ann", "Raj"];
    let mut drawn =
        plan(json!({ "list": "phrases", "players": players, "rounds": 5 }));
    drawn["list"]["name"] = "Friday".into();
    let list = id(&server.host.post("/api/lists", drawn["list"].take()).ok());
    let again =
        plan(json!({ "list": list, "players": players, "in_order": true }));
    assert_eq!(again["parts"], drawn["parts"]);
    let csv = server.host.get(&format!("/api/lists/{list}/csv")).text;
    assert!(
        csv.contains("word,clue,category,round") && csv.contains(",bonus")
    );
}

#[test]
fn a_class_and_a_projector_can_play_a_list_in_order() {
    let server = Server::start();
    let entries =
        WORDS.map(|(text, clue)| json!({ "text": text, "clue": clue }));
    let list = json!({ "entries": entries, "teaching": { "in_order": true } });
    let list = id(&server.host.post("/api/lists", list).ok());
    let class = json!({ "kind": "class", "list": list });
    let code = server.host.post("/api/rooms", class).ok()["code"].take();
    let projector = json!({ "mode": "projector", "list": list });
    for nickname in ["A", "B", "C", "D"] {
        for game in
            [server.join(&code, nickname), server.host.sit(projector.clone())]
        {
            for (word, clue) in WORDS {
                assert_eq!(server.host.get(&game).ok()["game"]["clue"], clue);
                server.host.guess(&game, word);
                server.host.ask(&game, "next");
            }
        }
    }
}
