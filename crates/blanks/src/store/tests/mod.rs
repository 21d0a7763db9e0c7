//! One suite for both archives: SQLite's, and the browser's.

mod random;
mod suite;

use std::collections::BTreeMap;
use std::time::Duration;

use blanks_app::api::{Answer, Request, Role, Venue};
use blanks_app::homework::Template;
use blanks_app::invitation::Whereabouts;
use blanks_app::storage::{Archive, Memory};
use blanks_app::words::Catalogue;
use blanks_app::{App, FixedPlatform, Result};
use blanks_page::{Row, Rows};
use serde_json::Value;

use super::Database;

/// Somewhere that outlasts an app.
trait Place: Default {
    /// An archive of all that has been kept here, as a new run would have.
    fn open(&mut self) -> impl Archive + use<Self>;

    /// Every byte that is kept here, as text.
    fn contents(&mut self) -> String;
}

struct Folder(tempfile::TempDir);

impl Default for Folder {
    fn default() -> Self {
        Self(tempfile::tempdir().unwrap())
    }
}

impl Folder {
    fn path(&self) -> std::path::PathBuf {
        self.0.path().join("blanks.db")
    }
}

impl Place for Folder {
    fn open(&mut self) -> impl Archive + use<> {
        Database::open(&self.path(), Duration::ZERO).unwrap()
    }

    fn contents(&mut self) -> String {
        let file = rusqlite::Connection::open(self.path()).unwrap();
        super::checkpoints::run(&file, "FULL").unwrap();
        String::from_utf8_lossy(&std::fs::read(self.path()).unwrap()).into()
    }
}

/// The rows of IndexedDB, and the tabs that write to them.
#[derive(Default)]
struct Browser {
    rows: BTreeMap<String, Option<String>>,
    tabs: Vec<Rows>,
}

impl Browser {
    fn store(&mut self) {
        let changed = self.tabs.iter_mut().flat_map(Rows::take_changed);
        self.rows.extend(changed.map(|row| (row.key, row.text)));
    }
}

impl Place for Browser {
    fn open(&mut self) -> impl Archive + use<> {
        self.store();
        let memory = Memory::default();
        memory.set_lasting(true);
        let mut tab = Rows::of(memory.clone());
        let rows = self.rows.clone().into_iter();
        let rows = rows.map(|(key, text)| Row { key, text });
        let app = App::new(FixedPlatform::default(), memory.clone());
        assert_eq!(tab.take_in(&app, rows.collect()), 0);
        self.tabs.push(tab);
        memory
    }

    fn contents(&mut self) -> String {
        self.store();
        format!("{:?}", self.rows)
    }
}

struct Classroom;

impl Venue for Classroom {
    fn whereabouts(&self) -> Whereabouts {
        Whereabouts { address: String::new(), shared: true }
    }

    fn homework_template(&self) -> Result<Template> {
        Template::within(None)
    }

    fn has_devices(&self) -> bool {
        true
    }
}

/// Asks for a route under `/api/`, such as `GET lists`, as the host.
fn ask(app: &App, route: &str, body: Value) -> Result<Value> {
    ask_as(Role::Host, app, route, body)
}

fn ask_as(role: Role, app: &App, route: &str, body: Value) -> Result<Value> {
    let (method, path) = route.split_once(' ').unwrap();
    let path = format!("/api/{path}");
    let request = Request::new(method, &path, role, Catalogue::english())?;
    let mut answer =
        app.answer(&request.with(body.to_string().into()), &Classroom)?;
    loop {
        answer = match answer {
            Answer::Think(thinking) => thinking.finish(app)?,
            Answer::Watch(_) => panic!("{route} is a stream"),
            Answer::Reply(show) => {
                return Ok(serde_json::from_slice(&show(app)?.body).unwrap());
            }
        }
    }
}

fn get(app: &App, path: &str) -> Result<Value> {
    ask(app, &format!("GET {path}"), Value::Null)
}

fn id(reply: &Value) -> String {
    reply["id"].as_str().unwrap().into()
}
