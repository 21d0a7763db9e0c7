//! This computer as the application layer's platform, and starting and
//! stopping that layer on it.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Result;
use blanks_app::storage::Memory;
use blanks_app::{App, Platform};
use blanks_core::lexicon::Lexicon;
use blanks_lists::Options;
use jiff::Timestamp;
use jiff::civil::Date;

use crate::output::notice;
use crate::store::{self, Database};

/// How often changes that could not be stored are tried again.
const RETRY: Duration = Duration::from_millis(500);

/// How long leaving waits for another program to finish writing.
const LAST_WAIT: Duration = Duration::from_secs(30);

struct System {
    started: Instant,
}

impl Platform for System {
    fn now(&self) -> Timestamp {
        Timestamp::now()
    }

    fn today(&self) -> Date {
        today()
    }

    fn public_address(&self) -> Option<String> {
        let told = option_env!("BLANKS_ADDRESS");
        told.filter(|it| !it.is_empty()).map(String::from)
    }

    fn uptime(&self) -> Duration {
        self.started.elapsed()
    }

    fn random(&self) -> u128 {
        rand::random()
    }

    fn read_files(
        &self,
        paths: &[String],
        options: &Options,
    ) -> Result<Lexicon, String> {
        let paths = Vec::from_iter(paths.iter().map(PathBuf::from));
        let read = crate::files::read(&paths, options, None);
        read.map(|(lexicon, _)| lexicon).map_err(|why| format!("{why:#}"))
    }
}

/// The date by this computer's calendar.
pub fn today() -> Date {
    jiff::ZonedDateTime::now().date()
}

/// An app on a database, or one that neither reads nor writes.
pub fn app(database: Option<Database>) -> Arc<App> {
    let system = System { started: Instant::now() };
    Arc::new(match database {
        Some(database) => App::new(system, database),
        None => App::new(system, Memory::default()),
    })
}

/// Plays on the usual database, and then closes it. A write waits for
/// another program's with this much `patience`, and after that is queued.
pub fn saving<T>(
    patience: Duration,
    play: impl FnOnce(Arc<App>) -> Result<T>,
) -> Result<T> {
    let database =
        store::usual_path().and_then(|it| Database::open(&it, patience));
    let database = database.inspect_err(|why| {
        notice(format_args!("Playing on without saving: {why:#}."));
    });
    let app = app(database.ok());
    let watched = Arc::downgrade(&app);
    std::thread::spawn(move || {
        while watched.upgrade().map(|app| app.catch_up()).is_some() {
            std::thread::sleep(RETRY);
        }
    });
    let played = play(Arc::clone(&app));
    close(&app);
    played
}

/// Stores whatever is still queued, and leaves it all in the one file.
pub fn close(app: &App) {
    let began = Instant::now();
    let is_locked = || app.catch_up().is_err_and(|why| why.is_busy);
    if is_locked() {
        notice("Waiting to save, as another program is writing.");
        while is_locked() && began.elapsed() < LAST_WAIT {
            std::thread::sleep(RETRY / 5);
        }
        if !app.is_saving() {
            notice("It has not finished, so the latest moves are not saved.");
        }
    }
    app.take_notices().into_iter().for_each(notice);
    app.close();
}
