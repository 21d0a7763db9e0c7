//! The browser as the application layer's platform, and its venue.

use std::time::Duration;

use blanks_app::Platform;
#[cfg(feature = "games")]
use blanks_app::{api::Venue, homework::Template, invitation::Whereabouts};
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::Offset;
use wasm_bindgen::prelude::wasm_bindgen;

// `web/worker.js` defines these.
#[wasm_bindgen(js_namespace = platform)]
extern "C" {
    /// Milliseconds since 1970.
    fn now() -> f64;

    /// How many seconds local time is ahead of UTC.
    fn offset() -> i32;

    /// Milliseconds since the worker started.
    fn uptime() -> f64;

    /// Bits that nobody can guess.
    fn random() -> u32;

    /// The address of the page, up to any `#`.
    #[cfg(feature = "games")]
    fn here() -> String;

    /// The public address that the build was told, if any.
    #[cfg(feature = "games")]
    fn told() -> Option<String>;

    /// The bytes of a file that is packed into the page, or beside it.
    #[cfg(any(target_family = "wasm", feature = "games"))]
    fn unpacked(name: &str) -> Vec<u8>;
}

/// The worker's clock, chance and files.
pub struct Browser;

impl Platform for Browser {
    fn now(&self) -> Timestamp {
        Timestamp::from_millisecond(now() as i64).unwrap_or_default()
    }

    fn today(&self) -> Date {
        let offset = Offset::from_seconds(offset()).unwrap_or(Offset::UTC);
        offset.to_datetime(self.now()).date()
    }

    fn uptime(&self) -> Duration {
        Duration::from_millis(uptime() as u64)
    }

    fn random(&self) -> u128 {
        (0..4).fold(0, |bits, _| bits << 32 | u128::from(random()))
    }

    #[cfg(feature = "games")]
    fn public_address(&self) -> Option<String> {
        told().or_else(|| Some(here()).filter(|it| it.starts_with("http")))
    }
}

#[cfg(feature = "games")]
impl Venue for Browser {
    fn whereabouts(&self) -> Whereabouts {
        Whereabouts { address: format!("{}#", here()), shared: false }
    }

    fn homework_template(&self) -> blanks_app::Result<Template> {
        Template::new(text(Template::NAME))
    }

    /// It always has one, and a link need not wait for that to be fetched.
    fn check_template(&self) -> blanks_app::Result<()> {
        Ok(())
    }
}

/// Gives the libraries what WebAssembly leaves out of them.
#[cfg(target_family = "wasm")]
pub fn supply() {
    blanks_app::words::supply_translations(|code| {
        text(&format!("locales/{code}.ftl"))
    });
    #[cfg(feature = "games")]
    blanks_lists::supply_data(unpacked);
}

#[cfg(any(target_family = "wasm", feature = "games"))]
fn text(name: &str) -> String {
    String::from_utf8(unpacked(name)).unwrap_or_default()
}
