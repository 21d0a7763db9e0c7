//! Keeping an app in a store of texts, as the one-file page does.

use std::collections::BTreeMap;
use std::time::Duration;

use blanks_app::lists::ListEdit;
use blanks_app::records::SavedList;
use blanks_app::room::Viewer;
use blanks_app::storage::{Kept, Mirror};
use blanks_app::words::Catalogue;
use blanks_app::{App, FixedPlatform, fields, lock};
use serde_json::{Value, json};

/// What the first release left in a browser. It must never be rewritten.
const VERSION_1: &str = include_str!("fixtures/page-version-1.json");

struct Tab {
    app: App,
    mirror: Mirror,
}

impl Tab {
    fn open(platform: &FixedPlatform, records: &[Kept]) -> Self {
        let app = App::new(platform.clone(), None);
        let mut tab = Self { app, mirror: Mirror::default() };
        assert_eq!(tab.restore(records), 0);
        tab
    }

    fn restore(&mut self, records: &[Kept]) -> usize {
        self.mirror.restore(&self.app, records)
    }

    fn changes(&mut self) -> Vec<Kept> {
        self.mirror.take_changes(&self.app)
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

const SITTING: &str = "a60f61bead93bddd7873ba36680671f8";
const SHOW: &str = "cb045a26ff1b6709497b3960c8b7e64f";

fn version_1() -> Vec<Kept> {
    serde_json::from_str(VERSION_1).unwrap()
}

#[test]
fn what_version_1_kept_still_opens() {
    let mut tab = Tab::open(&FixedPlatform::default(), &version_1());
    assert_eq!(tab.app.list_headings().unwrap()[0].name, "Week 4");
    assert_eq!(tab.app.history().summary.total.played, 1);
    let room = tab.app.room(SHOW).unwrap();
    let show = lock(&room).view(&tab.app, &Viewer::Host, Catalogue::english());
    assert_eq!(json!(show.unwrap())["show"]["answer"], "SEWING MACHINE");
    assert_eq!(tab.changes(), []);
    tab.guess(SITTING, "badger");
    assert_eq!(tab.sitting(SITTING)["game"]["status"], "won");
}

#[test]
fn two_tabs_take_turns_at_one_game() {
    let platform = FixedPlatform::default();
    let [mut one, mut other] =
        [(); 2].map(|()| Tab::open(&platform, &version_1()));
    other.sitting(SITTING);
    one.guess(SITTING, "b");
    other.restore(&one.changes());
    other.guess(SITTING, "z");
    one.restore(&other.changes());
    assert_eq!(one.sitting(SITTING)["turn"], 7);
    assert_eq!(one.sitting(SITTING)["turn"], other.sitting(SITTING)["turn"]);
    assert_eq!(one.changes(), []);
}

#[test]
fn what_is_deleted_or_expires_leaves_the_store() {
    let platform = FixedPlatform::default();
    let mut tab = Tab::open(&platform, &version_1());
    platform.wait(Duration::from_hours(24 * 365 * 60));
    tab.app.delete_room(SHOW).unwrap();
    tab.app.tidy();
    let all = version_1().into_iter().chain(tab.changes());
    let store = BTreeMap::from_iter(all.map(|it| (it.key.clone(), it)));
    let store = Vec::from_iter(store.into_values());
    assert_eq!(store.iter().filter(|it| it.text.is_none()).count(), 2);
    let later = Tab::open(&platform, &store);
    assert!(later.app.sitting(SITTING, true).is_err());
    assert!(later.app.room(SHOW).is_err());
    assert_eq!(later.app.list_headings().unwrap().len(), 1);
}

#[test]
fn a_damaged_or_later_record_is_skipped_and_left_alone() {
    let mut records = version_1();
    for (place, record) in records.iter_mut().enumerate() {
        let text = record.text.as_mut().unwrap();
        *text = match place % 2 {
            0 => text.replacen("\"version\":1", "\"version\":2", 1),
            _ => text[..20].into(),
        };
    }
    let mut tab = Tab::open(&FixedPlatform::default(), &[]);
    assert_eq!(tab.restore(&records), records.len());
    let list = SavedList::from_json(br#"{"entries":[{"text":"ox"}]}"#);
    tab.app.add_list(list.unwrap(), ListEdit::default()).unwrap();
    assert_eq!(tab.changes().len(), 1);
}
