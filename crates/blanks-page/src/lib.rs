//! The application layer in a browser's worker: what `blanks serve` is to
//! the pages, with no server. This crate is internal to Blanks.
//!
//! `web/worker.js` has an [`Engine`] begin a request, stores the rows that it
//! changed, and then has it finish. With no other device to keep waiting,
//! thinking is done in the course of the request.

mod browser;
#[cfg(feature = "games")]
mod rows;
#[cfg(feature = "games")]
mod version_1;

#[cfg(feature = "games")]
pub use rows::{Row, Rows};

use blanks_app::api::{Answer, Reply, Request, Resume, Role};
use blanks_app::shell::Shell;
use blanks_app::storage::Memory;
use blanks_app::words::Catalogue;
use blanks_app::{App, Result};
use wasm_bindgen::prelude::wasm_bindgen;

use browser::Browser;

/// One tab's Blanks. Whoever has the page is its host.
#[wasm_bindgen]
pub struct Engine {
    app: App,
    memory: Memory,
    #[cfg(feature = "games")]
    rows: Rows,
}

/// A request whose changes are made, and are yet to be stored.
#[wasm_bindgen]
pub struct Begun {
    reply: Result<Resume<Reply>>,
    words: &'static Catalogue,
}

/// What a page is answered.
#[wasm_bindgen(getter_with_clone)]
pub struct Finished {
    /// Its status and its headers, as JSON.
    pub head: String,
    /// Its content.
    pub body: Vec<u8>,
}

#[wasm_bindgen]
impl Engine {
    /// An engine that holds nothing yet.
    #[wasm_bindgen(constructor)]
    #[expect(clippy::new_without_default, reason = "only a script makes one")]
    pub fn new() -> Self {
        #[cfg(target_family = "wasm")]
        browser::supply();
        let memory = Memory::default();
        Self {
            app: App::new(Browser, memory.clone()),
            #[cfg(feature = "games")]
            rows: Rows::of(memory.clone()),
            memory,
        }
    }

    /// Carries out a request, to be answered in the first of these languages
    /// that it can be.
    pub fn begin(
        &self,
        method: &str,
        address: &str,
        body: Vec<u8>,
        languages: &str,
    ) -> Begun {
        let query = address.split_once('?').unwrap_or_default().1;
        let words = Catalogue::in_query(query)
            .unwrap_or_else(|| Catalogue::preferred(languages));
        let answer = match address.strip_prefix("/pages/") {
            Some(name) => Ok(page(name, &body, words)),
            None => Request::new(method, address, Role::Host, words)
                .and_then(|request| self.answer(&request.with(body))),
        };
        Begun { reply: answer.and_then(|it| self.think_through(it)), words }
    }

    /// Gives a request's reply, once it is known whether all is stored.
    pub fn finish(&self, begun: Begun, is_stored: bool) -> Finished {
        self.memory.set_lasting(is_stored);
        let reply = begun.reply.and_then(|show| show(&self.app));
        let reply = reply.unwrap_or_else(|why| {
            Reply::refusal(why.status(), (&why).into(), begun.words)
        });
        Finished { head: json(&reply), body: reply.body }
    }

    #[cfg(feature = "whole")]
    fn answer(&self, request: &Request) -> Result<Answer> {
        self.app.answer(request, &Browser)
    }

    /// When this engine stops, `web/engine.js` asks the whole one.
    #[cfg(all(feature = "games", not(feature = "whole")))]
    fn answer(&self, request: &Request) -> Result<Answer> {
        let answer = self.app.answer_games(request, &Browser);
        answer.unwrap_or_else(|| wasm_bindgen::throw_str("not a game's route"))
    }

    #[cfg(not(feature = "games"))]
    fn answer(&self, request: &Request) -> Result<Answer> {
        blanks_app::api::answer_homework(&self.app, request)
    }

    fn think_through(&self, answer: Answer) -> Result<Resume<Reply>> {
        match answer {
            Answer::Reply(show) => Ok(show),
            Answer::Think(it) => self.think_through(it.finish(&self.app)?),
            #[cfg(feature = "whole")]
            Answer::Watch(watch) => {
                Ok(Box::new(move |app| watch.view(app).map(Reply::json)))
            }
            #[cfg(not(feature = "whole"))]
            Answer::Watch(_) => Err(blanks_app::api::no_route()),
        }
    }
}

#[cfg(feature = "games")]
#[wasm_bindgen]
impl Engine {
    /// Takes in stored rows, as JSON, and counts those that it cannot read.
    pub fn take_in(&mut self, rows: &str) -> usize {
        let rows: Vec<_> = serde_json::from_str(rows).unwrap_or_default();
        self.rows.take_in(&self.app, rows)
    }

    /// Lets go of whatever has expired.
    pub fn tidy(&self) {
        self.app.tidy();
    }

    /// The rows that have changed since this was last asked, as JSON.
    pub fn take_changed(&mut self) -> String {
        json(&self.rows.take_changed())
    }

    /// Does one thing that the show at a stream's address has due. The reply
    /// is the milliseconds until it may have another: 0 if it has moved on,
    /// and `null` if it waits for a person.
    #[cfg(feature = "whole")]
    pub fn pace(&self, address: &str, is_first: bool) -> Begun {
        use blanks_app::api::{Pace, no_route};
        let words = Catalogue::english();
        let step = || {
            let request = Request::new("GET", address, Role::Host, words)?;
            let Answer::Watch(watch) = self.answer(&request)? else {
                return Err(no_route());
            };
            if is_first {
                return watch.begin_pacing(&self.app).map(|()| Some(0));
            }
            Ok(match watch.pace(&self.app)? {
                Pace::Moved => Some(0),
                Pace::Think(it) => it.finish(&self.app).map(|()| Some(0))?,
                Pace::Rest(time) => time.map(|it| it.as_millis().max(1)),
            })
        };
        let answer = step().map(|wait| Reply::json(wait).into());
        Begun { reply: answer.and_then(|it| self.think_through(it)), words }
    }
}

/// A whole document, with this content.
fn page(name: &str, content: &[u8], words: &Catalogue) -> Answer {
    let content = &String::from_utf8_lossy(content);
    let html = Shell { name, links: "", content }.html(words);
    Reply::of("text/html; charset=utf-8", html).into()
}

fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("our types are JSON")
}
