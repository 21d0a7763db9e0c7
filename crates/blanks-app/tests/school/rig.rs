//! A teacher's computer, and the pupils who join it.

use std::time::Duration;

use blanks_app::api::{Answer, Request, Role, Venue};
use blanks_app::homework::Template;
use blanks_app::invitation::Whereabouts;
use blanks_app::storage::Memory;
use blanks_app::words::Catalogue;
use blanks_app::{App, FixedPlatform, Result};
use serde_json::{Value, json};

pub struct School {
    app: App,
    platform: FixedPlatform,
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

/// A class, by its route and its code.
#[derive(Clone)]
pub struct Class {
    pub path: String,
    pub code: String,
}

pub fn text(value: &Value) -> String {
    value.as_str().unwrap().into()
}

pub fn rows(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

impl School {
    pub fn new() -> Self {
        Self::on(FixedPlatform::default())
    }

    /// Another computer, with the same clock and nothing stored.
    pub fn another(&self) -> Self {
        Self::on(self.platform.clone())
    }

    fn on(platform: FixedPlatform) -> Self {
        Self { app: App::new(platform.clone(), Memory::default()), platform }
    }

    /// Asks for a route under `/api/` as the host, a moment after the last.
    pub fn send(
        &self,
        method: &str,
        path: &str,
        body: &str,
    ) -> Result<String> {
        Ok(String::from_utf8(self.bytes(method, path, body)?).unwrap())
    }

    pub fn bytes(
        &self,
        method: &str,
        path: &str,
        body: &str,
    ) -> Result<Vec<u8>> {
        self.platform.wait(Duration::from_millis(1));
        let path = format!("/api/{path}");
        let request =
            Request::new(method, &path, Role::Host, Catalogue::english())?;
        match self.app.answer(&request.with(body.into()), &Classroom)? {
            Answer::Reply(show) => Ok(show(&self.app)?.body),
            _ => panic!("{path} does not simply reply"),
        }
    }

    pub fn try_post(&self, path: &str, body: Value) -> Result<Value> {
        let reply = self.send("POST", path, &body.to_string())?;
        Ok(serde_json::from_str(&reply).unwrap())
    }

    #[track_caller]
    pub fn post(&self, path: &str, body: Value) -> Value {
        self.try_post(path, body).unwrap()
    }

    #[track_caller]
    pub fn file(&self, path: &str) -> String {
        self.send("GET", path, "").unwrap()
    }

    #[track_caller]
    pub fn get(&self, path: &str) -> Value {
        serde_json::from_str(&self.file(path)).unwrap()
    }

    pub fn restore(&self, backup: &str) -> Value {
        let reply = self.send("POST", "backup", backup).unwrap();
        serde_json::from_str::<Value>(&reply).unwrap()["told"].take()
    }

    /// Saves a register, and gives its key.
    pub fn register(&self, names: &str) -> String {
        text(&self.post("registers", json!({ "names": names }))["id"])
    }

    pub fn edit(&self, register: &str, command: Value) -> Value {
        self.post(&format!("registers/{register}"), command)
    }

    /// Saves words to be spelt in this order, and gives the list's key.
    pub fn spellings(&self, words: &[&str], mut list: Value) -> String {
        let entry = |text| json!({ "text": text, "clue": "Listen" });
        list["entries"] = words.iter().map(entry).collect();
        list["rules"] = "spelling".into();
        list["teaching"]["in_order"] = true.into();
        text(&self.post("lists", list)["id"])
    }

    pub fn open(&self, list: &str, register: Option<&str>) -> Class {
        self.class(json!({ "list": list, "register": register }))
    }

    /// Saves a Hangman list of words in sentences, and gives its key.
    pub fn week(&self, name: &str, words: &[&str]) -> String {
        text(&self.post("lists", week(name, words))["id"])
    }

    /// Opens a class with these choices.
    pub fn class(&self, mut asked: Value) -> Class {
        asked["kind"] = "class".into();
        let room = self.post("rooms", asked);
        let path = format!("rooms/{}", text(&room["id"]));
        Class { path, code: text(&room["code"]) }
    }

    /// Sends a list home, and gives it sealed.
    pub fn send_home(&self, list: &str, choice: Value) -> String {
        text(&self.post(&format!("lists/{list}/homework"), choice)["sealed"])
    }

    /// Opens a class of spellings that counts in a register.
    pub fn lesson(&self, register: &str, words: &[&str]) -> Class {
        self.open(&self.spellings(words, json!({})), Some(register))
    }

    pub fn close(&self, class: &Class) {
        self.post(&class.path, json!({ "command": "close" }));
    }

    /// Takes a seat, and gives its route.
    pub fn try_joining(&self, class: &Class, name: &str) -> Result<String> {
        let asked = json!({ "code": class.code, "nickname": name });
        Ok(format!("seats/{}", text(&self.try_post("seats", asked)?["id"])))
    }

    #[track_caller]
    pub fn join(&self, class: &Class, name: &str) -> String {
        self.try_joining(class, name).unwrap()
    }

    /// Types an answer, at the next word if the last is over.
    pub fn try_typing(&self, seat: &str, text: &str) -> Result<Value> {
        let mut view: Value =
            serde_json::from_str(&self.send("GET", seat, "")?).unwrap();
        if view["game"]["status"] != "playing" {
            let next = json!({ "command": "next", "turn": view["turn"] });
            view = self.try_post(seat, next)?;
        }
        let turn = &view["turn"];
        self.try_post(
            seat,
            json!({ "command": "guess", "text": text, "turn": turn }),
        )
    }

    /// Types each answer in turn, and gives the last game.
    #[track_caller]
    pub fn spell(&self, seat: &str, answers: &[&str]) -> Value {
        let views =
            answers.iter().map(|it| self.try_typing(seat, it).unwrap());
        Vec::from_iter(views).pop().unwrap()["game"].take()
    }

    /// Each pupil's row of a term, such as `Ann Lee 1/2 absent`.
    pub fn term(&self, register: &str) -> Vec<String> {
        let score = |it: &Value| match it {
            Value::Null => " absent".into(),
            _ => format!(" {}/{}", it["known"], it["met"]),
        };
        let row = |pupil: &Value| {
            let scores = rows(&pupil["scores"]).iter().map(score);
            text(&pupil["name"]) + &String::from_iter(scores)
        };
        let term = self.get(&format!("registers/{register}"));
        rows(&term["pupils"]).iter().map(row).collect()
    }
}

/// A list that is taught in order, with a sentence for each word.
pub fn week(name: &str, words: &[&str]) -> Value {
    let entry =
        |text| json!({ "text": text, "clue": format!("Say {text} now.") });
    let entries = Vec::from_iter(words.iter().map(entry));
    json!({ "name": name, "entries": entries, "teaching": { "in_order": true } })
}

/// A child's device, with a homework on it.
pub struct Child<'a> {
    school: &'a School,
    list: String,
    name: String,
    pub view: Value,
}

impl<'a> Child<'a> {
    pub fn new(school: &'a School, list: &str, name: &str) -> Self {
        let view = school.post("homework", json!({ "list": list }));
        Self { school, list: list.into(), name: name.into(), view }
    }

    /// Opens another copy of the homework on the same device.
    pub fn opens(&mut self, list: &str) {
        let asked = json!({ "list": list, "progress": self.view["progress"] });
        self.view = self.school.post("homework", asked);
        self.list = list.into();
    }

    pub fn send(&mut self, mut order: Value) {
        order["turn"] = self.view["turn"].clone();
        let Self { list, name, view, .. } = &*self;
        let asked = json!({ "list": list, "name": name, "order": order, "progress": view["progress"] });
        self.view = self.school.post("homework", asked);
    }

    /// Types each answer, at the next word or step if the last is over.
    pub fn types(&mut self, answers: &[&str]) -> &mut Self {
        for text in answers {
            if self.view["game"]["status"] != "playing" {
                self.send(json!({ "command": "next" }));
            }
            self.send(json!({ "command": "guess", "text": text }));
        }
        self
    }

    pub fn code(&self) -> String {
        text(&self.view["hand_in"]["code"])
    }

    /// The end of the message that they share.
    pub fn message(&self) -> String {
        let receipt = text(&self.view["hand_in"]["receipt"]);
        format!("{}\nCode: {}\n{receipt}\n", self.name, self.code())
    }
}
