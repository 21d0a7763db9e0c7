//! All that the server holds, and its housekeeping.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::State;
use blanks_app::App;
use blanks_app::room::Reach;
use blanks_app::storage::Notice;

use super::address::Address;
use super::door::{Door, Switch};
use super::fault::{Fault, Outcome};
use super::host::HostKey;
use super::limits::Limits;
use super::live::Audiences;
use super::sharing::Sharing;
use super::thinkers::Thinkers;
use crate::output::notice;

/// How a handler asks for the [`Server`].
pub type Served = State<Arc<Server>>;

/// The state that every request shares.
pub struct Server {
    /// Every game, list and room.
    pub app: Arc<App>,
    /// How the server is reached.
    pub address: Address,
    /// Lets other devices join, or stops them.
    pub switch: Switch,
    /// What is remembered of those devices.
    pub sharing: Sharing,
    /// What proves that a request is the host's.
    pub key: HostKey,
    /// What each visitor has used of their allowance.
    pub limits: Limits,
    /// Where the solver runs.
    pub thinkers: Thinkers,
    /// Who is watching each room.
    pub audiences: Audiences,
}

impl Server {
    /// Lets go of whatever has expired since the last run, and adds up the
    /// history before anyone can be kept waiting by that.
    pub fn new(app: Arc<App>, address: Address, switch: Switch) -> Self {
        app.tidy();
        app.history();
        report(&app);
        Self {
            key: HostKey::load(&app),
            sharing: Sharing::recall(&app),
            app,
            address,
            switch,
            limits: Limits::default(),
            thinkers: Thinkers::new(),
            audiences: Audiences::default(),
        }
    }

    /// Lets back in the devices that were playing before a restart, where that
    /// is safe. Otherwise their rooms wait for the host.
    pub async fn welcome_back(&self, mut door: Door) -> anyhow::Result<Door> {
        let Self { app, address, sharing, .. } = self;
        let earlier = sharing.address_to_resume(&address.network().addresses);
        let is_up = earlier.is_some_and(|it| address.prefer(it).is_ok());
        if is_up && !address.is_shared() {
            door = door.opened(address).await?;
            if address.is_shared() {
                sharing.note_resumed();
            }
        }
        if !address.is_shared() {
            app.lock_out(sharing.rooms());
        }
        Ok(door)
    }

    /// What to tell the host about other devices, beyond the invitation.
    pub fn news_of_devices(&self) -> Option<&'static str> {
        if self.sharing.has_resumed() {
            return Some(
                "Other devices were playing within the hour, so they can join \
                 again. The switch\non your page stops that.",
            );
        }
        self.app.has_locked_out().then_some(
            "An open room has players on other devices, who wait for you to \
             let them in.",
        )
    }

    /// The link that makes a browser the host's, and opens a list if given.
    pub fn host_link(&self, list: Option<&str>) -> String {
        let link = self.key.link(&self.address.local());
        list.map_or(link.clone(), |id| format!("{link}?list={id}"))
    }

    /// Does work that may wait for a lock or the disk, away from the threads
    /// that serve connections. It must not think: see [`Thinkers`].
    pub async fn work<T: Send + 'static>(
        self: &Arc<Self>,
        work: impl FnOnce(&Self) -> blanks_app::Result<T> + Send + 'static,
    ) -> Outcome<T> {
        let server = Arc::clone(self);
        let done = tokio::task::spawn_blocking(move || work(&server)).await;
        Ok(done.map_err(Fault::broken)??)
    }

    /// Tidies up every few minutes, for ever.
    pub async fn keep_tidy(self: Arc<Self>) {
        loop {
            tokio::time::sleep(Duration::from_secs(120)).await;
            let closed = self.work(|server| Ok(server.app.tidy())).await;
            for room in closed.into_iter().flatten() {
                self.audiences.tell(&room, Reach::Everyone);
            }
            self.limits.tidy();
        }
    }

    /// Tells the terminal, and the host's pages, whenever saving stops or
    /// starts again.
    pub async fn report_on_storage(self: Arc<Self>) {
        loop {
            tokio::time::sleep(Duration::from_millis(250)).await;
            if let Ok(true) = self.work(|server| Ok(report(&server.app))).await
            {
                self.audiences.tell_every_host();
            }
        }
    }
}

/// Prints what storage has to say, and says whether there was anything.
fn report(app: &App) -> bool {
    let notices = app.take_notices();
    for it in &notices {
        match it {
            Notice::NotSaving(why) => {
                notice(format_args!("Serving without saving: {why}."))
            }
            other => notice(other),
        }
    }
    !notices.is_empty()
}
