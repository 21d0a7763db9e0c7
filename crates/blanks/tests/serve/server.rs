//! A running server, and people who talk to it.

use std::io::{BufRead, BufReader, Read};
use std::process::Child;
use std::time::Duration;

use serde_json::{Value, json};
use ureq::http::{HeaderMap, Request};

use crate::common::Sandbox;

/// Three words and their clues. None shows in any key or sentence of ours.
pub const WORDS: [(&str, &str); 3] =
    [("quokka", "smiles"), ("narwhal", "has a tusk"), ("pygmy owl", "hoots")];

pub struct Server {
    pub sandbox: Sandbox,
    child: Child,
    /// The host's link, as it was printed.
    pub link: String,
    pub host: Client,
    pub guest: Client,
}

#[derive(Clone)]
pub struct Client {
    pub origin: String,
    agent: ureq::Agent,
    headers: Vec<(&'static str, String)>,
}

pub struct Answer {
    pub status: u16,
    pub headers: HeaderMap,
    pub text: String,
}

impl Server {
    pub fn start() -> Self {
        Self::start_in(Sandbox::new(), &[])
    }

    pub fn start_in(sandbox: Sandbox, options: &[&str]) -> Self {
        Self::start_on("0", sandbox, options)
    }

    pub fn start_on(port: &str, sandbox: Sandbox, options: &[&str]) -> Self {
        let args = [&["serve", "--no-open", "--port", port], options].concat();
        let mut child = sandbox.command(&args).spawn().unwrap();
        let lines = BufReader::new(child.stdout.as_mut().unwrap()).lines();
        let mut lines = lines.map(Result::unwrap);
        let link = lines.find(|line| line.contains("/host/")).unwrap();
        let link = link.trim().to_owned();
        let (origin, key) = link.split_once("/host/").unwrap();
        let guest = Client::new(origin);
        let host =
            guest.with("authorization", format!("Bearer {}", &key[..32]));
        Self { sandbox, child, link, host, guest }
    }

    pub fn port(&self) -> &str {
        self.host.origin.rsplit(':').next().unwrap()
    }

    /// Kills it, and gives its folder and its standard error.
    pub fn stop(mut self) -> (Sandbox, String) {
        self.child.kill().unwrap();
        let stderr =
            std::io::read_to_string(self.child.stderr.take().unwrap());
        (std::mem::replace(&mut self.sandbox, Sandbox::new()), stderr.unwrap())
    }

    /// Stops it with Ctrl-C.
    #[cfg(unix)]
    pub fn interrupt(&mut self) {
        crate::common::interrupt(&mut self.child);
    }

    pub fn restart(self) -> Self {
        Self::start_in(self.stop().0, &[])
    }

    /// Saves a list of these words, and gives its key.
    pub fn list(&self, words: &[(&str, &str)]) -> String {
        let entry = |(text, clue): &_| json!({ "text": text, "clue": clue });
        let entries: Vec<_> = words.iter().map(entry).collect();
        id(&self.host.post("/api/lists", json!({ "entries": entries })).ok())
    }

    /// Opens a class of [`WORDS`], and gives its route and its code.
    pub fn class(&self) -> (String, Value) {
        let request = json!({ "kind": "class", "list": self.list(&WORDS) });
        let room = self.host.post("/api/rooms", request).ok();
        (format!("/api/rooms/{}", id(&room)), room["code"].clone())
    }

    pub fn try_joining(&self, code: &Value, nickname: &str) -> Answer {
        let request = json!({ "code": code, "nickname": nickname });
        self.guest.post("/api/seats", request)
    }

    /// A guest from afar, once they have followed a room's invitation.
    pub fn invite(&self, guest: &Client, room: &str) -> Client {
        let invitation = self.host.get(&format!("{room}/invitation")).ok();
        let link = invitation["link"].as_str().unwrap();
        let page = link.strip_prefix("https://games.test").unwrap();
        let page = guest.get(page.split_once('#').unwrap().0);
        let cookie = page.header("set-cookie").split_once(';').unwrap().0;
        guest.with("cookie", cookie)
    }

    /// Joins a room, and gives the seat's route.
    pub fn join(&self, code: &Value, nickname: &str) -> String {
        format!("/api/seats/{}", id(&self.try_joining(code, nickname).ok()))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

impl Client {
    pub fn new(origin: &str) -> Self {
        let config = ureq::Agent::config_builder()
            .proxy(None)
            .max_redirects(0)
            .http_status_as_error(false)
            .timeout_global(Some(Duration::from_secs(120)));
        let agent = config.build().into();
        Self { origin: origin.into(), agent, headers: Vec::new() }
    }

    pub fn with(&self, name: &'static str, value: impl Into<String>) -> Self {
        let mut client = self.clone();
        client.headers.push((name, value.into()));
        client
    }

    pub fn get(&self, path: &str) -> Answer {
        self.send("GET", path, "")
    }

    pub fn post(&self, path: &str, body: Value) -> Answer {
        self.send("POST", path, &body.to_string())
    }

    pub fn send(&self, method: &str, path: &str, body: &str) -> Answer {
        let (head, body) = self.call(method, path, body).into_parts();
        let mut text = String::new();
        body.into_reader().read_to_string(&mut text).unwrap();
        Answer { status: head.status.as_u16(), headers: head.headers, text }
    }

    /// Sends a command on the game's current turn.
    pub fn order(&self, path: &str, mut command: Value) -> Answer {
        command["turn"] = self.get(path).ok()["turn"].take();
        self.post(path, command)
    }

    pub fn guess(&self, path: &str, text: &str) -> Value {
        self.order(path, json!({ "command": "guess", "text": text })).ok()
    }

    pub fn ask(&self, path: &str, command: &str) -> Answer {
        self.order(path, json!({ "command": command }))
    }

    /// Begins a sitting, and gives its route.
    pub fn sit(&self, request: Value) -> String {
        format!(
            "/api/sittings/{}",
            id(&self.post("/api/sittings", request).ok())
        )
    }

    /// The views of a live stream, as they come.
    pub fn watch(&self, path: &str) -> impl Iterator<Item = Value> + use<> {
        let response = self.call("GET", &format!("{path}/events"), "");
        let lines = BufReader::new(response.into_body().into_reader()).lines();
        lines.filter_map(|line| {
            serde_json::from_str(line.unwrap().strip_prefix("data: ")?).ok()
        })
    }

    /// The status of a reply, whose body may never end.
    pub fn status(&self, method: &str, path: &str, body: &str) -> u16 {
        self.call(method, path, body).status().as_u16()
    }

    fn call(
        &self,
        method: &str,
        path: &str,
        body: &str,
    ) -> ureq::http::Response<ureq::Body> {
        let mut request = Request::builder()
            .method(method)
            .uri(format!("{}{path}", self.origin))
            .header("content-type", "application/json")
            // A refusal may close the connection under the next request.
            .header("connection", "close");
        for (name, value) in &self.headers {
            request = request.header(*name, value);
        }
        match body {
            "" => self.agent.run(request.body(()).unwrap()),
            _ => self.agent.run(request.body(body).unwrap()),
        }
        .unwrap()
    }
}

impl Answer {
    /// The JSON of a reply that must have succeeded.
    #[track_caller]
    pub fn ok(&self) -> Value {
        assert_eq!(self.status, 200, "{}", self.text);
        serde_json::from_str(&self.text).unwrap()
    }

    /// Checks that it failed with this status, and said this.
    #[track_caller]
    pub fn fails(&self, status: u16, words: &str) {
        assert_eq!(self.status, status, "{}", self.text);
        let reply: Value = serde_json::from_str(&self.text).unwrap();
        assert!(reply["error"].as_str().unwrap().contains(words), "{reply}");
    }

    pub fn header(&self, name: &str) -> &str {
        self.headers[name].to_str().unwrap()
    }
}

pub fn id(reply: &Value) -> String {
    reply["id"].as_str().unwrap().to_owned()
}

/// The secret of a game of [`WORDS`], going by its clue.
pub fn secret(view: &Value) -> &'static str {
    WORDS.iter().find(|(_, clue)| view["game"]["clue"] == *clue).unwrap().0
}

/// Which of [`WORDS`] a reply gives away, as text or on tiles.
pub fn words_in(reply: &Value) -> Vec<&'static str> {
    let tiles = reply["game"]["tiles"].as_array().into_iter().flatten();
    let board: String = tiles.filter_map(|it| it["text"].as_str()).collect();
    let text = format!("{reply} {board}").to_ascii_lowercase();
    let words = WORDS.map(|(word, _)| word).into_iter();
    words.filter(|word| text.contains(word)).collect()
}
