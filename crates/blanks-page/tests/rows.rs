//! The rows that a browser keeps, from each version and from other tabs.

use std::collections::BTreeMap;
use std::time::Duration;

use blanks_app::lists::ListEdit;
use blanks_app::records::SavedList;
use blanks_app::room::Viewer;
use blanks_app::storage::Memory;
use blanks_app::words::Catalogue;
use blanks_app::{App, FixedPlatform, fields, lock};
use blanks_page::{Row, Rows};
use serde_json::{Value, json};

/// What each version left in a browser. They must never be rewritten.
const VERSIONS: [&str; 2] = [
    include_str!("fixtures/version-1.json"),
    include_str!("fixtures/version-2.json"),
];

const SITTING: &str = "a60f61bead93bddd7873ba36680671f8";
const SHOW: &str = "cb045a26ff1b6709497b3960c8b7e64f";

fn version(number: usize) -> Vec<Row> {
    serde_json::from_str(VERSIONS[number - 1]).unwrap()
}

/// A store after these writes.
fn stored(rows: impl IntoIterator<Item = Row>) -> Vec<Row> {
    let rows =
        BTreeMap::from_iter(rows.into_iter().map(|it| (it.key.clone(), it)));
    rows.into_values().filter(|it| it.text.is_some()).collect()
}

struct Tab {
    app: App,
    rows: Rows,
}

impl Tab {
    fn open(platform: &FixedPlatform, rows: Vec<Row>) -> Self {
        let memory = Memory::default();
        let app = App::new(platform.clone(), memory.clone());
        let mut tab = Self { app, rows: Rows::of(memory) };
        assert_eq!(tab.take_in(rows), 0);
        tab
    }

    fn take_in(&mut self, rows: Vec<Row>) -> usize {
        self.rows.take_in(&self.app, rows)
    }

    fn sitting(&self, id: &str) -> Value {
        let sitting = self.app.sitting(id, true).unwrap();
        json!(lock(&sitting).view(&self.app, Catalogue::english()))
    }

    fn guess(&self, id: &str, text: &str) {
        let turn = &self.sitting(id)["turn"];
        let order = json!({ "command": "guess", "text": text, "turn": turn });
        let mut order = Some(fields::read(order).unwrap());
        let sitting = self.app.sitting(id, true).unwrap();
        lock(&sitting).advance(&self.app, &mut order).unwrap();
    }
}

#[test]
fn what_every_version_kept_still_opens() {
    for number in 1..=VERSIONS.len() {
        let tab = Tab::open(&FixedPlatform::default(), version(number));
        assert_eq!(tab.app.list_headings().unwrap()[0].name, "Week 4");
        assert_eq!(tab.app.history().summary.total.played, 1);
        let room = tab.app.room(SHOW).unwrap();
        let show =
            lock(&room).view(&tab.app, &Viewer::Host, Catalogue::english());
        assert_eq!(json!(show.unwrap())["show"]["answer"], "SEWING MACHINE");
        tab.guess(SITTING, "badger");
        assert_eq!(tab.sitting(SITTING)["game"]["status"], "won");
        assert_eq!(tab.app.history().summary.total.played, 2);
    }
}

#[test]
fn version_1_is_migrated_once_and_leaves_nothing_behind() {
    let platform = FixedPlatform::default();
    let migration = Tab::open(&platform, version(1)).rows.take_changed();
    let after = stored(version(1).into_iter().chain(migration));
    assert_eq!(after, version(2));
    assert_eq!(Tab::open(&platform, after).rows.take_changed(), []);
}

#[test]
fn a_list_that_version_1_kept_after_its_deletion_goes() {
    let mut rows = version(1);
    rows.retain(|it| it.key.contains("\"list\""));
    let text = rows[0].text.as_mut().unwrap();
    *text = text.replace("\"deleted\":false", "\"deleted\":true");
    let mut tab = Tab::open(&FixedPlatform::default(), rows.clone());
    assert_eq!(stored(rows.into_iter().chain(tab.rows.take_changed())), []);
}

#[test]
fn two_tabs_take_turns_at_one_game() {
    let platform = FixedPlatform::default();
    let [mut one, mut other] =
        [(); 2].map(|()| Tab::open(&platform, version(2)));
    other.sitting(SITTING);
    one.guess(SITTING, "b");
    other.take_in(one.rows.take_changed());
    other.guess(SITTING, "z");
    one.take_in(other.rows.take_changed());
    assert_eq!(one.sitting(SITTING)["turn"], 7);
    assert_eq!(one.sitting(SITTING)["turn"], other.sitting(SITTING)["turn"]);
    assert_eq!(one.rows.take_changed(), []);
}

#[test]
fn what_is_deleted_or_expires_leaves_the_store() {
    let platform = FixedPlatform::default();
    let mut tab = Tab::open(&platform, version(2));
    platform.wait(Duration::from_hours(24 * 365 * 60));
    tab.app.delete_room(SHOW).unwrap();
    tab.app.tidy();
    let store = stored(version(2).into_iter().chain(tab.rows.take_changed()));
    assert_eq!(store.len(), version(2).len() - 2);
    let later = Tab::open(&platform, store);
    assert!(later.app.sitting(SITTING, true).is_err());
    assert!(later.app.room(SHOW).is_err());
    assert_eq!(later.app.list_headings().unwrap().len(), 1);
}

#[test]
fn a_damaged_or_later_record_is_skipped_and_left_alone() {
    let mut rows = version(2);
    for (place, row) in rows.iter_mut().enumerate() {
        let text = row.text.as_mut().unwrap();
        *text = match place % 2 {
            0 => text.replacen("\"version\":2", "\"version\":99", 1),
            _ => text[..20].into(),
        };
    }
    let mut tab = Tab::open(&FixedPlatform::default(), Vec::new());
    assert_eq!(tab.take_in(rows), version(2).len());
    let list = SavedList::from_json(br#"{"entries":[{"text":"ox"}]}"#);
    tab.app.add_list(list.unwrap(), ListEdit::default()).unwrap();
    assert_eq!(tab.rows.take_changed().len(), 1);
}
