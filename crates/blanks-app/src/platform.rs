//! What the layer needs from the world, besides storage.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use blanks_core::lexicon::Lexicon;
use blanks_lists::Options;
use jiff::Timestamp;
use jiff::civil::{Date, date};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::lock;

/// Time, chance and files.
pub trait Platform: Send + Sync {
    /// The time, for dating what is stored.
    fn now(&self) -> Timestamp;

    /// The date by the local calendar.
    fn today(&self) -> Date;

    /// A steady count of time from any start, for a show's waits.
    fn uptime(&self) -> Duration;

    /// Bits that nobody can guess.
    fn random(&self) -> u128;

    /// Where anyone can open Blanks on the web, if that is known.
    fn public_address(&self) -> Option<String> {
        None
    }

    /// Reads again the files that a saved game was played with, or says why
    /// they cannot be read.
    fn read_files(
        &self,
        _paths: &[String],
        _options: &Options,
    ) -> Result<Lexicon, String> {
        Err("its files cannot be opened from here".into())
    }
}

/// A platform for examples and tests, with seeded chance and a clock that
/// moves only when told to. Clones share both.
#[derive(Clone)]
pub struct FixedPlatform(Arc<(AtomicU64, Mutex<ChaCha8Rng>)>);

impl Default for FixedPlatform {
    fn default() -> Self {
        Self(Arc::new((0.into(), ChaCha8Rng::seed_from_u64(0).into())))
    }
}

impl FixedPlatform {
    /// Lets time pass.
    pub fn wait(&self, time: Duration) {
        self.0.0.fetch_add(time.as_micros() as u64, Ordering::Relaxed);
    }
}

impl Platform for FixedPlatform {
    fn now(&self) -> Timestamp {
        Timestamp::UNIX_EPOCH + self.uptime()
    }

    fn today(&self) -> Date {
        date(2026, 1, 1)
    }

    fn uptime(&self) -> Duration {
        Duration::from_micros(self.0.0.load(Ordering::Relaxed))
    }

    fn random(&self) -> u128 {
        lock(&self.0.1).random()
    }
}
