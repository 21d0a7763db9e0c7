//! A busy app, under storage that fails and recovers at random.

use std::time::Duration;

use blanks_app::show::Session;
use blanks_app::words::Catalogue;
use blanks_app::{App, Error, FixedPlatform, Result};
use blanks_core::show::{Audience, Command, Plan, Sender, Setup};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rusqlite::Connection;
use serde_json::{Value, json};

use super::{Folder, Place, ask, get, id};

/// The tables that a request may write to after some other table.
const TABLES: [&str; 5] =
    ["attempts", "sittings", "registers", "lists", "games"];

/// Makes requests at random, and knows the paths of all that it has made.
pub struct Player {
    pub app: App,
    rng: ChaCha8Rng,
    made: Vec<String>,
    show: Session,
}

impl Player {
    pub fn new(app: App, seed: u64) -> Self {
        let phrases = &app.ready_list("animals").unwrap().lexicon;
        let plan =
            Plan { quick: true, ..Plan::new("Ann,Raj".parse().unwrap()) };
        let setup = Setup::draw(plan, phrases, seed).unwrap();
        let show = Session::begin(&app, setup).unwrap();
        Self { app, rng: ChaCha8Rng::seed_from_u64(seed), made: vec![], show }
    }

    /// Makes one request, which may be refused.
    pub fn act(&mut self) -> Result<()> {
        match self.rng.random_range(0..48) {
            0..4 => self.edit_a_list(),
            4..9 => self.begin(),
            9..16 => self.run_a_room(),
            16..20 => self.edit_a_register(),
            20..24 => {
                let commands = [
                    Command::Skip,
                    Command::Pass,
                    Command::Undo,
                    Command::Spin,
                ];
                let command = self.one_of(&commands);
                self.show.handle(&self.app, Sender::Host, command)
            }
            24..36 => self.play("sittings"),
            _ => self.play("seats"),
        }
    }

    fn one_of<T: Clone>(&mut self, all: &[T]) -> T {
        all.choose(&mut self.rng).unwrap().clone()
    }

    /// The keys of the latest things of a kind.
    fn latest(&self, kind: &str) -> Vec<String> {
        let keys = self.made.iter().filter_map(|it| it.strip_prefix(kind));
        keys.rev().take(4).map(|it| it[1..].into()).collect()
    }

    fn pick(&mut self, kind: &str) -> String {
        self.latest(kind).choose(&mut self.rng).map_or("none", |it| it).into()
    }

    fn send(&self, route: &str, body: Value) -> Result<()> {
        ask(&self.app, route, body).map(drop)
    }

    fn make(&mut self, kind: &str, body: Value) -> Result<()> {
        let made = ask(&self.app, &format!("POST {kind}"), body)?;
        self.made.push(format!("{kind}/{}", id(&made)));
        Ok(())
    }

    fn edit_a_list(&mut self) -> Result<()> {
        let word = format!("ox{}", self.rng.random_range('a'..='z'));
        let entry =
            |text, category| json!({ "text": text, "category": category });
        let list =
            json!({ "entries": [entry(&*word, "One"), entry("emu", "Two")] });
        let earlier = self.pick("lists");
        match self.rng.random_range(0..6) {
            0 => self.send(&format!("DELETE lists/{earlier}"), list),
            1 => self.send(&format!("PUT lists/{earlier}"), list),
            2 => self.send("POST lists/split", list),
            _ => self.make("lists", list),
        }
    }

    fn begin(&mut self) -> Result<()> {
        let list = self.pick("lists");
        let register = self.pick("registers");
        match self.one_of(&[
            "hangman",
            "projector",
            "daily",
            "class",
            "class",
            "show",
        ]) {
            "class" => self.make(
                "rooms",
                json!({ "kind": "class", "list": list, "register": register }),
            ),
            "show" => self.make(
                "rooms",
                json!({
                    "kind": "show", "list": list, "players": ["A", "B"],
                    "quick": true, "rounds": 2,
                }),
            ),
            mode => {
                self.make("sittings", json!({ "mode": mode, "list": list }))
            }
        }
    }

    fn nickname(&mut self) -> &'static str {
        self.one_of(&["Ann", "Raj", "Pia"])
    }

    fn run_a_room(&mut self) -> Result<()> {
        let room = format!("rooms/{}", self.pick("rooms"));
        let view = get(&self.app, &room)?;
        let nickname = self.nickname();
        let command = match self.rng.random_range(0..32) {
            0 => return self.send(&format!("DELETE {room}"), Value::Null),
            1 => "close",
            2..4 => "remove",
            4..12 => self.one_of(&["start", "pass", "undo"]),
            _ => {
                return self.make(
                    "seats",
                    json!({ "code": view["code"], "nickname": nickname }),
                );
            }
        };
        let order = json!({ "command": command, "nickname": nickname, "turn": view["turn"] });
        self.send(&format!("POST {room}"), order)
    }

    fn edit_a_register(&mut self) -> Result<()> {
        let register = self.pick("registers");
        if register == "none" {
            return self.make("registers", json!({ "names": "Ann, Raj" }));
        }
        let (pupil, other) = (self.nickname(), self.nickname());
        let command = json!({
            "command": self.one_of(&["rename", "merge", "remove", "add", "support"]),
            "pupil": pupil, "to": other, "into": other, "names": other,
            "support": { "wide": true },
        });
        self.send(&format!("POST registers/{register}"), command)
    }

    fn play(&mut self, kind: &str) -> Result<()> {
        let path = format!("{kind}/{}", self.pick(kind));
        let order = json!({
            "command": self.one_of(&["guess", "guess", "guess", "give_up", "next", "next"]),
            "text": self.one_of(&["e", "m", "o", "x", "z", "emu"]),
            "turn": get(&self.app, &path)?["turn"],
        });
        self.send(&format!("POST {path}"), order)
    }

    /// An app's every view of what was made, less what is never stored.
    pub fn views_in(&self, app: &App) -> Vec<Value> {
        let headings =
            ["rooms", "lists", "projectors", "registers", "history"];
        let paths = self.made.iter().map(String::as_str).chain(headings);
        let view = |path: &str| {
            let mut view = get(app, path).unwrap_or_default();
            let passing = [
                "/unsaved",
                "/left_ms",
                "/show/turn",
                "/show/due",
                "/show/announcements",
                "/game/news",
            ];
            // A game keeps the list that it began with until it is loaded again.
            for part in passing.into_iter().chain(["/title", "/game/matches"])
            {
                view.pointer_mut(part).map(Value::take);
            }
            view
        };
        paths.map(view).collect()
    }
}

/// A number that changes whenever another connection changes the file.
fn version(outside: &Connection) -> i64 {
    outside.pragma_query_value(None, "data_version", |row| row.get(0)).unwrap()
}

/// Breaks the file from outside, and gives the cure. A trigger fails part of
/// the way through a transaction, as a full disk does.
fn accident(outside: &Connection, rng: &mut ChaCha8Rng) -> &'static str {
    if rng.random_ratio(1, 6) {
        outside.execute_batch("BEGIN IMMEDIATE").unwrap();
        return "COMMIT";
    }
    let table = TABLES.choose(rng).unwrap();
    let trigger = format!(
        "CREATE TRIGGER full BEFORE INSERT ON {table}
         BEGIN SELECT raise(FAIL, 'full'); END"
    );
    outside.execute_batch(&trigger).unwrap();
    "DROP TRIGGER full"
}

/// Plays through accidents, and gives the cure for one that is still going on.
fn play(
    player: &mut Player,
    platform: &FixedPlatform,
    outside: &Connection,
) -> Option<&'static str> {
    let mut cure = None;
    let mut failures = 0;
    for step in 0..900 {
        if player.rng.random_ratio(1, 12) {
            match cure.take() {
                Some(cure) => outside.execute_batch(cure).unwrap(),
                None => cure = Some(accident(outside, &mut player.rng)),
            }
        }
        if step % 50 == 0 {
            player.app.tidy();
        }
        // A room notes its use once a minute.
        platform.wait(Duration::from_secs(20));
        // A look may store that a daily game was played on in elsewhere.
        for sitting in player.latest("sittings") {
            get(&player.app, &format!("sittings/{sitting}")).unwrap();
        }
        let was_saving = player.app.catch_up().is_ok();
        let before = version(outside);
        let outcome = player.act();
        assert!(!matches!(outcome, Err(Error::Storage(_))), "{outcome:?}");
        let has_failed = was_saving && !player.app.is_saving();
        failures += usize::from(has_failed);
        if outcome.is_err() || has_failed {
            assert_eq!(version(outside), before, "step {step}: {outcome:?}");
        }
    }
    assert!(failures > 5, "it met too little trouble");
    cure
}

#[test]
fn a_request_is_stored_whole_or_not_at_all_and_whole_once_storage_recovers() {
    for seed in 0..4 {
        let mut folder = Folder::default();
        let platform = FixedPlatform::default();
        let mut database =
            super::Database::open(&folder.path(), Duration::ZERO).unwrap();
        // Copying the log into the file would count as a change.
        database.checkpoints = None;
        let mut player =
            Player::new(App::new(platform.clone(), database), seed);
        let outside = Connection::open(folder.path()).unwrap();
        let cure = play(&mut player, &platform, &outside);
        let shown = player.views_in(&player.app);
        outside.execute_batch(cure.unwrap_or_default()).unwrap();
        assert!(player.show.leave(&player.app));

        let fresh = App::new(platform, folder.open());
        for (stored, shown) in player.views_in(&fresh).iter().zip(&shown) {
            assert_eq!(stored, shown, "seed {seed}");
        }
        let resumed =
            Session::resume(&fresh, fresh.unfinished_show().unwrap()).unwrap();
        let [live, resumed] = [player.show, resumed]
            .map(|it| it.view(Audience::Host, Catalogue::english()));
        assert_eq!(
            (&resumed.seats, &resumed.prompt),
            (&live.seats, &live.prompt)
        );
        assert_eq!(fresh.take_notices(), []);
    }
}
