//! What every archive must do. Each rule is tried on both.

use std::time::Duration;

use blanks_app::api::Role;
use blanks_app::records::{Record, SavedSitting};
use blanks_app::sitting::{Choices, Sitting};
use blanks_app::storage::{Archive, Change};
use blanks_app::{App, FixedPlatform, limits};
use blanks_core::dealer::Command;
use serde_json::{Value, json};

use super::{Browser, Folder, Place, ask, ask_as, get, id, random};

macro_rules! on_both {
    ($($rule:ident,)+) => {
        mod sqlite {
            $(#[test] fn $rule() { super::$rule(super::Home::<super::Folder>::default()) })+
        }
        mod browser {
            $(#[test] fn $rule() { super::$rule(super::Home::<super::Browser>::default()) })+
        }
    };
}

on_both! {
    whatever_was_shown_is_there_in_the_next_run,
    a_deleted_list_leaves_no_trace,
    a_deleted_list_stays_only_while_a_sitting_plays_it,
    a_deleted_register_takes_its_classes_and_names_with_it,
    no_crowd_of_visitors_pushes_out_the_hosts_game,
    a_game_that_two_writers_continue_becomes_two,
    a_backup_holds_everything,
}

#[derive(Default)]
struct Home<P> {
    place: P,
    platform: FixedPlatform,
}

impl<P: Place + 'static> Home<P> {
    fn run(&mut self) -> App {
        self.platform.wait(Duration::from_secs(1));
        App::new(self.platform.clone(), self.place.open())
    }

    fn pass_a_month(&mut self) {
        self.platform.wait(limits::IDLE_SITTING.unsigned_abs());
        self.run().tidy();
    }
}

fn add_list(app: &App) -> String {
    let list =
        json!({ "name": "Marsupials", "entries": [{ "text": "quokka" }] });
    id(&ask(app, "POST lists", list).unwrap())
}

fn delete(app: &App, path: &str) {
    ask(app, &format!("DELETE {path}"), Value::Null).unwrap();
}

fn whatever_was_shown_is_there_in_the_next_run(
    mut home: Home<impl Place + 'static>,
) {
    let mut player = random::Player::new(home.run(), 1);
    (0..400).for_each(|_| drop(player.act()));
    assert_eq!(player.views_in(&home.run()), player.views_in(&player.app));
}

fn a_deleted_list_leaves_no_trace(mut home: Home<impl Place + 'static>) {
    let list = add_list(&home.run());
    assert!(home.place.contents().contains("quokka"));
    delete(&home.run(), &format!("lists/{list}"));
    let contents = home.place.contents();
    assert!(!contents.contains("quokka") && !contents.contains("Marsupials"));
}

fn a_deleted_list_stays_only_while_a_sitting_plays_it(
    mut home: Home<impl Place + 'static>,
) {
    let app = home.run();
    let list = add_list(&app);
    let plan = json!({ "mode": "projector", "list": list });
    let sitting = id(&ask(&app, "POST sittings", plan).unwrap());
    delete(&app, &format!("lists/{list}"));
    let later = home.run();
    assert_eq!(get(&later, "lists").unwrap(), json!([]));
    let view = get(&later, &format!("sittings/{sitting}")).unwrap();
    assert_eq!(view["title"], "Marsupials");
    home.pass_a_month();
    assert!(!home.place.contents().contains("quokka"));
}

fn a_deleted_register_takes_its_classes_and_names_with_it(
    mut home: Home<impl Place + 'static>,
) {
    let app = home.run();
    let register =
        id(&ask(&app, "POST registers", json!({ "names": "Zebedee" }))
            .unwrap());
    let class =
        json!({ "kind": "class", "list": "animals", "register": register });
    let room = ask(&app, "POST rooms", class).unwrap();
    let seat = json!({ "code": room["code"], "nickname": "Zebedee" });
    let seat = id(&ask(&app, "POST seats", seat).unwrap());
    assert!(get(&home.run(), &format!("seats/{seat}")).is_ok());
    delete(&home.run(), &format!("registers/{register}"));
    assert!(get(&home.run(), &format!("seats/{seat}")).is_err());
    assert!(!home.place.contents().contains("Zebedee"));
}

fn no_crowd_of_visitors_pushes_out_the_hosts_game(
    mut home: Home<impl Place + 'static>,
) {
    let app = home.run();
    let hosts = ask(&app, "POST sittings", json!({ "mode": "projector" }));
    let first = ask_as(Role::Visitor, &app, "POST sittings", json!({}));
    let [hosts, first] = [hosts, first].map(|it| id(&it.unwrap()));
    let mut archive = home.place.open();
    let mut model = archive.sitting(&first).unwrap().unwrap();
    model.touched += Duration::from_millis(1);
    let visitor = |number: usize| {
        Change::Sitting(
            SavedSitting { id: number.to_string(), ..model.clone() }.into(),
        )
    };
    let crowd = Vec::from_iter((0..limits::SITTINGS).map(visitor));
    let expiry = Change::Expiry(jiff::Timestamp::UNIX_EPOCH);
    archive.write(&Vec::from_iter(crowd.iter().chain([&expiry]))).unwrap();
    let kept = [&*hosts, &first, "0"]
        .map(|it| archive.sitting(it).unwrap().is_some());
    assert_eq!(kept, [true, false, true]);
}

fn a_game_that_two_writers_continue_becomes_two(
    mut home: Home<impl Place + 'static>,
) {
    let app = home.run();
    let list = app.ready_list("animals").unwrap();
    let one = Sitting::begin(&app, Choices::default(), list).unwrap();
    let other = Sitting::resume(&app, app.unfinished_game(|_| true).unwrap());
    for (mut sitting, letter) in [(one, "e"), (other.unwrap(), "a")] {
        sitting.send_and_wait(&app, Command::Type(letter.into())).unwrap();
        sitting.send_and_wait(&app, Command::GiveUp).unwrap();
    }
    assert_eq!(home.run().history().summary.total.played, 2);
}

fn a_backup_holds_everything(mut home: Home<impl Place + 'static>) {
    let mut player = random::Player::new(home.run(), 2);
    (0..400).for_each(|_| drop(player.act()));
    let backup = get(&player.app, "backup").unwrap();
    let mut sqlite = Home::<Folder>::default();
    let mut browser = Home::<Browser>::default();
    for app in [sqlite.run(), browser.run()] {
        ask(&app, "POST backup", backup.clone()).unwrap();
        let again = ask(&app, "POST backup", backup.clone()).unwrap();
        assert_eq!(
            again["told"],
            "Everything in that backup is here already."
        );
    }
    let kept = in_order(home.place.open());
    assert!(kept.len() > 30);
    assert_eq!(in_order(sqlite.place.open()), kept);
    assert_eq!(in_order(browser.place.open()), kept);
}

/// Every record but the decks, which are made again from the games.
fn in_order(mut archive: impl Archive) -> Vec<Record> {
    let mut all = archive.everything().unwrap();
    all.retain(|it| !matches!(it, Record::Deck(..)));
    all.sort_by_key(Record::key);
    all
}

#[test]
fn the_same_play_leaves_the_same_records_in_both() {
    fn after_play(
        mut home: Home<impl Place + 'static>,
        seed: u64,
    ) -> Vec<Record> {
        let mut player = random::Player::new(home.run(), seed);
        (0..400).for_each(|_| drop(player.act()));
        in_order(home.place.open())
    }
    for seed in 0..4 {
        let sqlite = after_play(Home::<Folder>::default(), seed);
        assert_eq!(sqlite, after_play(Home::<Browser>::default(), seed));
    }
}
