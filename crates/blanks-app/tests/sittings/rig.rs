//! A sitting, sent commands as a page would send them.

use blanks_app::lists::ListEdit;
use blanks_app::records::SavedList;
use blanks_app::sitting::Sitting;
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
    Ok(Tab(app, app.begin_sitting(read(&request)?, is_host)?))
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

    /// The same sitting, asked for again by its key once it has been unloaded.
    pub fn reload(self, is_host: bool) -> Self {
        let (app, id) = (self.0, self.view()["id"].take());
        drop(self);
        app.tidy();
        Tab(app, app.sitting(id.as_str().unwrap(), is_host).unwrap())
    }
}
