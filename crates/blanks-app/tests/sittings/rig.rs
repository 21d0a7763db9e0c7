//! A sitting, sent commands as a page would send them.

use blanks_app::lists::ListEdit;
use blanks_app::records::SavedList;
use blanks_app::sitting::{NewSitting, Sitting};
use blanks_app::storage::Memory;
use blanks_app::words::Catalogue;
use blanks_app::{App, FixedPlatform, Result, Shared, fields, lock};
use serde_json::{Value, json};

pub struct Tab<'a>(pub &'a App, pub Shared<Sitting>);

pub fn app() -> App {
    App::new(FixedPlatform::default(), Memory::default())
}

pub fn read<T: serde::de::DeserializeOwned>(request: &Value) -> Result<T> {
    fields::from_json(request.to_string().as_bytes())
}

pub fn begin(app: &App, is_host: bool, request: Value) -> Result<Tab<'_>> {
    begin_in("en", app, is_host, request)
}

/// The same, for a viewer who reads this language.
pub fn begin_in<'a>(
    language: &str,
    app: &'a App,
    is_host: bool,
    request: Value,
) -> Result<Tab<'a>> {
    let mut request: NewSitting = read(&request)?;
    request.for_viewer(Catalogue::of(language)?);
    Ok(Tab(app, app.begin_sitting(request, is_host)?))
}

pub fn today(app: &App, is_host: bool, request: Value) -> Value {
    json!(app.day(read(&request).unwrap(), is_host, Catalogue::english()))
}

pub fn list(app: &App, words: &[&str]) -> String {
    let entries =
        Vec::from_iter(words.iter().map(|text| json!({ "text": text })));
    let list: SavedList = read(&json!({ "entries": entries })).unwrap();
    app.add_list(list, ListEdit::default()).unwrap().id
}

pub fn challenge<'a>(app: &'a App, secret: &str, language: Value) -> Tab<'a> {
    let asked = read(&json!({ "secret": secret, "language": language }));
    let id = app.add_challenge(asked.unwrap()).unwrap();
    begin(app, false, json!({ "mode": "challenge", "challenge": id })).unwrap()
}

impl Tab<'_> {
    pub fn view(&self) -> Value {
        json!(lock(&self.1).view(self.0, Catalogue::english()))
    }

    pub fn send(&self, mut order: Value) -> Result<Value> {
        order["turn"] = self.view()["turn"].take();
        let (mut order, mut sitting) = (Some(read(&order)?), lock(&self.1));
        while let Some(job) = sitting.advance(self.0, &mut order)? {
            let turn = sitting.turn();
            sitting.conclude(self.0, turn, job.run())?;
        }
        drop(sitting);
        Ok(self.view())
    }

    pub fn ask(&self, command: &str) -> Value {
        self.send(json!({ "command": command })).unwrap()
    }

    pub fn say(&self, command: &str, text: &str) -> Value {
        self.send(json!({ "command": command, "text": text })).unwrap()
    }

    /// Guesses each of these letters, and gives the game.
    pub fn guess(&self, letters: &str) -> Value {
        for letter in letters.chars() {
            self.say("guess", &letter.to_string());
        }
        self.view()["game"].take()
    }

    pub fn secret(&self) -> String {
        lock(&self.1).saved().unwrap().record.setup.secret.clone()
    }

    /// Misses this often, and then gives the answer if the game goes on.
    pub fn solve_with(&self, misses: usize) -> Value {
        let secret = self.secret().to_lowercase();
        let absent = ('a'..='z').rev().filter(|it| !secret.contains(*it));
        let game = self.guess(&String::from_iter(absent.take(misses)));
        if game["status"] != "playing" {
            return game;
        }
        self.say("guess", &secret)["game"].take()
    }

    /// The same sitting, asked for again by its key once it has been unloaded.
    pub fn reload(self, is_host: bool) -> Self {
        let (app, id) = (self.0, self.view()["id"].take());
        drop(self);
        app.tidy();
        Tab(app, app.sitting(id.as_str().unwrap(), is_host).unwrap())
    }
}
