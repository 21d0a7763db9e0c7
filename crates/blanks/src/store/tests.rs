//! Storage fails and recovers at random under a busy app. Whatever the app
//! showed last must be what a fresh one then reads from the file.

use std::path::Path;
use std::time::Duration;

use blanks_app::room::{JoinRequest, NewRoom, Viewer};
use blanks_app::show::Session;
use blanks_app::words::Catalogue;
use blanks_app::{App, FixedPlatform, Result, fields, lock};
use blanks_core::show::{Audience, Command, Plan, Sender, Setup};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rusqlite::Connection;
use serde_json::{Value, json};

use super::Database;

/// Ways to break the file from another connection, and to mend it. The
/// triggers fail part of the way through a transaction, as a full disk does.
const ACCIDENTS: [(&str, &str); 3] = [
    ("BEGIN IMMEDIATE", "COMMIT"),
    (
        "CREATE TRIGGER full BEFORE INSERT ON attempts
         BEGIN SELECT raise(FAIL, 'full'); END",
        "DROP TRIGGER full",
    ),
    (
        "CREATE TRIGGER full BEFORE INSERT ON sittings
         BEGIN SELECT raise(FAIL, 'full'); END",
        "DROP TRIGGER full",
    ),
];

/// The keys of all that has been made.
#[derive(Default)]
struct Made {
    lists: Vec<String>,
    sittings: Vec<String>,
    rooms: Vec<String>,
    seats: Vec<String>,
}

struct Player {
    app: App,
    rng: ChaCha8Rng,
    made: Made,
    show: Session,
}

fn open(path: &Path, platform: &FixedPlatform) -> App {
    let database = Database::open(path, Duration::ZERO).unwrap();
    App::new(platform.clone(), Some(Box::new(database)))
}

fn read<T: serde::de::DeserializeOwned>(request: Value) -> T {
    fields::from_json(request.to_string().as_bytes()).unwrap()
}

fn id(reply: impl serde::Serialize) -> String {
    json!(reply)["id"].as_str().unwrap().into()
}

impl Player {
    fn new(app: App, seed: u64) -> Self {
        let phrases = &app.ready_list("animals").unwrap().lexicon;
        let plan =
            Plan { quick: true, ..Plan::new("Ann,Raj".parse().unwrap()) };
        let show =
            Session::begin(&app, Setup::draw(plan, phrases, seed).unwrap())
                .unwrap();
        Self {
            app,
            rng: ChaCha8Rng::seed_from_u64(seed),
            made: Made::default(),
            show,
        }
    }

    fn pick(&mut self, keys: fn(&Made) -> &Vec<String>) -> String {
        keys(&self.made).choose(&mut self.rng).cloned().unwrap_or_default()
    }

    /// Does something, which the rules may refuse.
    fn act(&mut self) -> Result<()> {
        match self.rng.random_range(0..40) {
            0..3 => self.edit_a_list(),
            3..7 => self.begin(),
            7 => {
                self.app.tidy();
                Ok(())
            }
            8..12 => self.run_a_room(),
            12..16 => {
                let commands = [
                    Command::Skip,
                    Command::Pass,
                    Command::Undo,
                    Command::Spin,
                ];
                let command = commands.choose(&mut self.rng).unwrap().clone();
                self.show.handle(&self.app, Sender::Host, command)
            }
            16..27 => self.play_alone(),
            _ => self.play_in_a_room(),
        }
    }

    fn edit_a_list(&mut self) -> Result<()> {
        let word = format!("ox{}", self.rng.random_range('a'..='z'));
        let list =
            read(json!({ "entries": [{ "text": word }, { "text": "emu" }] }));
        let (earlier, edit) = (self.pick(|it| &it.lists), Default::default());
        match self.rng.random_range(0..5) {
            0 => self.app.delete_list(&earlier),
            1 => self.app.replace_list(&earlier, list, edit).map(drop),
            _ => self
                .app
                .add_list(list, edit)
                .map(|it| self.made.lists.push(id(it))),
        }
    }

    fn begin(&mut self) -> Result<()> {
        let list = self.pick(|it| &it.lists);
        let kinds = ["hangman", "projector", "daily", "class", "show"];
        let request = match *kinds.choose(&mut self.rng).unwrap() {
            "class" => json!({ "kind": "class", "list": list }),
            "show" => {
                json!({ "kind": "show", "list": list, "players": ["A", "B"], "quick": true, "rounds": 2 })
            }
            mode => {
                let sitting = self.app.begin_sitting(
                    read(json!({ "mode": mode, "list": list })),
                    true,
                )?;
                let view =
                    lock(&sitting).view(&self.app, Catalogue::english());
                self.made.sittings.push(id(view));
                return Ok(());
            }
        };
        let request = NewRoom::from_json(request.to_string().as_bytes())?;
        self.made.rooms.push(self.app.open_room(&request)?.id);
        Ok(())
    }

    fn run_a_room(&mut self) -> Result<()> {
        let room = self.pick(|it| &it.rooms);
        let nickname = self.rng.random_range(0..4).to_string();
        let command = match self.rng.random_range(0..24) {
            0 => return self.app.delete_room(&room),
            1 => "close",
            2..4 => "remove",
            4..12 => ["start", "pass", "undo"].choose(&mut self.rng).unwrap(),
            _ => {
                let request =
                    JoinRequest { code: String::new(), nickname, key: None };
                let joined =
                    lock(&*self.app.room(&room)?).join(&self.app, &request)?;
                self.made.seats.push(id(joined.0));
                return Ok(());
            }
        };
        let turn = room_view(&self.app, &room, Viewer::Host)["turn"].take();
        let order = read(
            json!({ "command": command, "nickname": nickname, "turn": turn }),
        );
        lock(&*self.app.room(&room)?).obey_host(&self.app, order).map(drop)
    }

    fn order(&mut self, turn: Value) -> Value {
        let commands = ["guess", "guess", "guess", "give_up", "next", "next"];
        let text = ["e", "m", "o", "x", "z", "emu"].choose(&mut self.rng);
        json!({ "command": commands.choose(&mut self.rng), "text": text, "turn": turn })
    }

    fn play_alone(&mut self) -> Result<()> {
        let id = self.pick(|it| &it.sittings);
        let shared = self.app.sitting(&id, true)?;
        let mut sitting = lock(&shared);
        let order = read(self.order(sitting.turn().into()));
        sitting.advance(&self.app, &mut Some(order)).map(drop)
    }

    fn play_in_a_room(&mut self) -> Result<()> {
        let seat = self.pick(|it| &it.seats);
        let room = self.app.room_of_seat(&seat)?;
        let turn =
            room_view(&self.app, &room, Viewer::Seat(seat.clone()))["turn"]
                .take();
        let order = self.order(turn).to_string();
        lock(&*self.app.room(&room)?)
            .obey_seat(&self.app, &seat, order.as_bytes())
            .map(drop)
    }
}

fn room_view(app: &App, room: &str, viewer: Viewer) -> Value {
    let view = app
        .room(room)
        .and_then(|it| lock(&it).view(app, &viewer, Catalogue::english()));
    json!(view.ok())
}

/// Every view, less the warning and what a show never stores.
fn everything(app: &App, made: &Made) -> Vec<Value> {
    let sitting = |id: &String| {
        let mut view = json!(
            lock(&app.sitting(id, true).unwrap())
                .view(app, Catalogue::english())
        );
        // A game keeps the list that it began with until it is loaded again.
        view["title"].take();
        view["game"]["matches"].take();
        view
    };
    let seat = |id: &String| {
        room_view(
            app,
            &app.room_of_seat(id).unwrap_or_default(),
            Viewer::Seat(id.clone()),
        )
    };
    let mut views = Vec::from_iter(made.sittings.iter().map(sitting));
    views.extend(made.rooms.iter().map(|id| room_view(app, id, Viewer::Host)));
    views.extend(made.seats.iter().map(seat));
    views.extend(made.lists.iter().map(|id| json!(app.list_view(id).ok())));
    for view in &mut views {
        for part in
            ["/unsaved", "/show/turn", "/show/due", "/show/announcements"]
        {
            view.pointer_mut(part).map(Value::take);
        }
    }
    let headings = json!([
        app.rooms(None).unwrap(),
        app.list_headings().unwrap(),
        app.projectors().unwrap()
    ]);
    [views, vec![headings, json!(app.history())]].concat()
}

/// Plays through accidents, and gives the last one, which is still going on.
fn play(
    player: &mut Player,
    outside: &Connection,
) -> (Option<&'static str>, usize) {
    let (mut mend, mut unsaved) = (None, 0);
    for _ in 0..600 {
        if player.rng.random_ratio(1, 40) {
            let (accident, cure) = *ACCIDENTS.choose(&mut player.rng).unwrap();
            outside.execute_batch(mend.unwrap_or(accident)).unwrap();
            mend = mend.xor(Some(cure));
        }
        let outcome = player.act();
        assert!(
            !matches!(outcome, Err(blanks_app::Error::Storage(_))),
            "{outcome:?}"
        );
        unsaved += usize::from(!player.app.is_saving());
    }
    (mend, unsaved)
}

#[test]
fn whatever_was_shown_is_stored_once_storage_recovers() {
    for seed in 0..8 {
        let (folder, platform) =
            (tempfile::tempdir().unwrap(), FixedPlatform::default());
        let path = folder.path().join("blanks.db");
        let mut player = Player::new(open(&path, &platform), seed);
        let outside = Connection::open(&path).unwrap();
        let (mend, unsaved) = play(&mut player, &outside);
        assert!(unsaved > 20, "seed {seed} met too little trouble");
        let shown = everything(&player.app, &player.made);
        outside.execute_batch(mend.unwrap_or_default()).unwrap();
        assert!(player.show.leave(&player.app));

        let fresh = open(&path, &platform);
        for (stored, shown) in
            everything(&fresh, &player.made).iter().zip(&shown)
        {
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
