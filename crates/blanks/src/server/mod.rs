//! `blanks serve`: the games in a browser, for one player or a class.
//!
//! The application layer holds every game, and the pages in `static/` only
//! send commands and draw views. This module keeps trust, limits on traffic
//! and live streams. `docs/routes.md` describes the routes.

mod address;
mod api;
mod assets;
mod connections;
mod door;
mod fault;
mod guard;
mod host;
mod limits;
mod live;
mod network;
mod only_one;
mod public;
mod sharing;
mod state;
mod thinkers;
mod venue;

use std::io::Write;
use std::sync::Arc;

use anyhow::{Context, Result};
use axum::Router;
use axum::middleware::from_fn_with_state;
use axum::routing::{any, get};
use blanks_core::lexicon::Lexicon;

use crate::{output, system};
use address::Address;
use door::Door;
use host::HostKey;
use only_one::{Claim, Taken};
pub use public::PublicUrl;
use state::Server;

/// How to serve.
pub struct Options {
    /// The port to listen on, or 0 for any.
    pub port: u16,
    /// Whether other devices may join.
    pub lan: bool,
    /// Where the host's own proxy lets guests in from afar.
    pub public: Option<PublicUrl>,
    /// Whether to open the host's link in their browser.
    pub open_browser: bool,
    /// A list to save under a name, and open.
    pub list: Option<(String, Arc<Lexicon>)>,
}

/// Serves until it is interrupted.
pub fn run(options: Options) -> Result<()> {
    run_with(&Claim::take()?, options)
}

/// Opens the host's page for someone who can give no options. It joins the
/// server that is running, or else serves, on this port if it is free.
pub fn open(port: u16) -> Result<()> {
    match Claim::take() {
        Ok(claim) => {
            let options = Options {
                port: address::port_or_any(port),
                lan: false,
                public: None,
                open_browser: true,
                list: None,
            };
            run_with(&claim, options)
        }
        Err(taken) => visit(taken),
    }
}

fn visit(taken: Taken) -> Result<()> {
    let key = HostKey::kept_in(&taken.folder);
    let link = key.zip(taken.address.as_ref()).map(|(key, at)| key.link(at));
    let link = link.ok_or(taken)?;
    let mut out = output::stdout();
    writeln!(out, "Blanks is running already. Your own link:\n  {link}")?;
    out.flush()?;
    open::that_detached(link)
        .context("please open the link yourself, as no browser opened")
}

fn run_with(claim: &Claim, options: Options) -> Result<()> {
    // Each pupil holds two connections, and some systems start at 256 files.
    rlimit::increase_nofile_limit(limits::OPEN_FILES).ok();
    let runtime = tokio::runtime::Builder::new_multi_thread()
        .max_blocking_threads(limits::WORKERS)
        .enable_all()
        .build()?;
    let (listener, mut address) =
        runtime.block_on(Address::listen(options.port, options.lan))?;
    address.public = options.public;
    claim.publish(&address.local());
    let (door, switch) = Door::new(listener);
    system::saving(limits::LOCK_PATIENCE, |app| {
        let server = Arc::new(Server::new(app, address, switch));
        let list =
            options.list.map(|(name, it)| server.app.import_list(&name, &it));
        let link = server.host_link(list.transpose()?.as_deref());
        let stopped = runtime.block_on(async { stop_signal() })?;
        let door = runtime.block_on(server.welcome_back(door))?;
        announce(&server, &link, options.open_browser)?;
        let served = runtime.block_on(serve(door, server, stopped));
        runtime.shutdown_timeout(limits::LOCK_PATIENCE);
        served
    })
}

fn announce(server: &Server, link: &str, open_browser: bool) -> Result<()> {
    let invitation = server.address.invitation();
    if let Some(news) = server.news_of_devices() {
        output::notice(news);
    }
    let mut out = output::stdout();
    writeln!(out, "Blanks is ready. Your own link, to keep private:")?;
    writeln!(
        out,
        "  {link}\n{invitation}\nKeep this window open. Press Ctrl-C to stop."
    )?;
    out.flush()?;
    if open_browser && open::that_detached(link).is_err() {
        output::notice("No browser opened, so please open the link yourself.");
    }
    Ok(())
}

async fn serve(
    door: Door,
    server: Arc<Server>,
    stopped: impl Future,
) -> Result<()> {
    tokio::spawn(Arc::clone(&server).keep_tidy());
    tokio::spawn(Arc::clone(&server).report_on_storage());
    let routes = routes(Arc::clone(&server));
    tokio::select! {
        kept = door.keep(&server.address, routes) => kept,
        _ = stopped => Ok(()),
    }
}

/// The pages, their files, and the way to the application layer's routes.
fn routes(server: Arc<Server>) -> Router {
    assets::pages()
        .route("/static/{*path}", get(assets::file))
        .route("/host/{key}", get(host::enter))
        .route("/api/{*route}", any(api::answer))
        .route("/figures/{*figure}", any(api::answer))
        .fallback(assets::not_found)
        .layer(from_fn_with_state(Arc::clone(&server), guard::everyone))
        .with_state(server)
}

/// Listens from now on for Ctrl-C, or for the system's request to stop.
#[cfg(unix)]
fn stop_signal() -> Result<impl Future> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! { _ = interrupt.recv() => {}, _ = terminate.recv() => {} }
    })
}

/// Listens from now on for Ctrl-C, or for the closing of its window.
#[cfg(windows)]
fn stop_signal() -> Result<impl Future> {
    use tokio::signal::windows::{ctrl_c, ctrl_close};
    let mut interrupt = ctrl_c()?;
    let mut close = ctrl_close()?;
    Ok(async move {
        tokio::select! { _ = interrupt.recv() => {}, _ = close.recv() => {} }
    })
}
