//! The browser as the application layer's platform.

use std::time::Duration;

use blanks_app::Platform;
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

    /// The bytes of a file that is packed into the page.
    #[cfg(feature = "whole")]
    pub fn unpacked(name: &str) -> Vec<u8>;
}

/// The worker's clock and chance.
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
}
