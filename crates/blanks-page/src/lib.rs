//! The application layer in a browser's worker: what `blanks serve` is to
//! the pages, with no server. This crate is internal to Blanks.
//!
//! `web/worker.js` hands each request to an [`Engine`], and takes away the
//! reply and the records that it changed. With no other device to wait for,
//! thinking is done in the course of the request.

mod browser;
mod exchange;
#[cfg(feature = "whole")]
mod routes;

use blanks_app::homework::HomeworkRequest;
use blanks_app::shell::{self, Page};
#[cfg(feature = "whole")]
use blanks_app::{App, storage::Mirror};
use blanks_app::{Result, fields};
use wasm_bindgen::prelude::wasm_bindgen;

use browser::Browser;
pub use exchange::Reply;
use exchange::{Request, no_route, segment};

/// One tab's Blanks.
#[wasm_bindgen]
pub struct Engine {
    #[cfg(feature = "whole")]
    app: App,
    #[cfg(feature = "whole")]
    mirror: Mirror,
}

#[wasm_bindgen]
impl Engine {
    /// An engine that holds nothing yet.
    #[wasm_bindgen(constructor)]
    #[expect(clippy::new_without_default, reason = "only a script makes one")]
    pub fn new() -> Self {
        #[cfg(all(target_family = "wasm", feature = "whole"))]
        blanks_lists::supply_data(browser::unpacked);
        Self {
            #[cfg(feature = "whole")]
            app: App::new(Browser, None),
            #[cfg(feature = "whole")]
            mirror: Mirror::default(),
        }
    }

    /// Answers a request, as the server would, in the first of these
    /// languages that it can.
    pub fn answer(
        &self,
        method: &str,
        address: &str,
        body: &[u8],
        languages: &str,
    ) -> Reply {
        let request = Request::new((method, address, body), languages);
        self.route(&request)
            .unwrap_or_else(|why| Reply::refusal(&why, request.words))
    }

    /// The routes that homework needs, and then the rest.
    fn route(&self, request: &Request) -> Result<Reply> {
        let Request { method, body, words, .. } = *request;
        match (method, &request.path[..]) {
            ("POST", ["pages", name]) => {
                let content = &String::from_utf8_lossy(body);
                Ok(Reply::text(Page { name, links: "", content }.html(words)))
            }
            ("GET", ["figures", figure, limit, misses]) => {
                let limit = limit.parse().map_err(|_| no_route())?;
                let drawing = (segment(figure)?, limit, *misses);
                shell::figure(drawing, words).map(Reply::text)
            }
            ("POST", ["api", "homework"]) => {
                let asked: HomeworkRequest = fields::from_json(body)?;
                asked.answer(Browser, words).map(Reply::json)
            }
            #[cfg(feature = "whole")]
            (_, ["api", path @ ..]) => {
                routes::answer(&self.app, path, request)
            }
            _ => Err(no_route()),
        }
    }
}

#[cfg(feature = "whole")]
#[wasm_bindgen]
impl Engine {
    /// Takes in stored records, as JSON, and counts those it cannot read.
    pub fn restore(&mut self, records: &str) -> usize {
        let records: Vec<_> =
            serde_json::from_str(records).unwrap_or_default();
        self.mirror.restore(&self.app, &records)
    }

    /// The records that have changed since this was last asked, as JSON.
    pub fn take_changes(&mut self) -> String {
        let changes = self.mirror.take_changes(&self.app);
        serde_json::to_string(&changes).expect("our types are JSON")
    }
}
