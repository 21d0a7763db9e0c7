//! `blanks serve`: the games in a browser, for one player or a class.
//!
//! The server holds every game, and the pages in `static/` only send commands
//! and draw views. `docs/routes.md` describes the routes and whom they trust.

mod address;
mod app;
mod assets;
mod class;
mod connections;
mod database;
mod fault;
mod guard;
mod home;
mod host;
mod limits;
mod lists;
mod live;
mod rooms;
mod routes;
mod scene;
mod shelf;
mod show;
mod solo;

use std::io::Write;
use std::sync::Arc;

use anyhow::Result;
use tokio::net::TcpListener;

use crate::lists::{Fallback, ListArgs};
use crate::output;
use address::Address;
use app::App;

/// The options of `blanks serve`.
#[derive(clap::Args)]
pub struct Args {
    /// The port to listen on; 0 picks a free one
    #[arg(long, value_name = "N", default_value_t = 8421)]
    port: u16,
    /// Let other devices on this network join
    #[arg(long)]
    lan: bool,
    /// Do not open the browser
    #[arg(long)]
    no_open: bool,
    #[command(flatten)]
    list: ListArgs,
}

/// Serves until it is interrupted.
pub fn run(args: &Args) -> Result<()> {
    let list = ListArgs { phrases: true, ..args.list.clone() };
    let is_named = list.names_a_list() || list.lang.is_some();
    let named = is_named.then(|| list.load(Fallback::Words));
    let loaded = named.transpose()?;
    // Each pupil holds two connections, and some systems start at 256 files.
    rlimit::increase_nofile_limit(limits::OPEN_FILES).ok();
    let runtime = tokio::runtime::Builder::new_multi_thread()
        .max_blocking_threads(limits::WORKERS)
        .enable_all()
        .build()?;
    let (listener, address) =
        runtime.block_on(Address::listen(args.port, args.lan))?;
    let app = Arc::new(App::new(address)?);
    let list = loaded.map(|it| lists::preload(&app, &it)).transpose()?;
    let link = app.host_link(list.as_deref());
    announce(&app.address, &link)?;
    if !args.no_open && open::that_detached(&link).is_err() {
        output::notice("No browser opened, so please open the link yourself.");
    }
    runtime.block_on(serve(listener, app));
    runtime.shutdown_background();
    Ok(())
}

fn announce(address: &Address, link: &str) -> Result<()> {
    let mut out = output::stdout();
    writeln!(out, "Blanks is ready. Your own link, to keep private:")?;
    writeln!(out, "  {link}")?;
    writeln!(out, "{}", address.invitation())?;
    writeln!(out, "Press Ctrl-C to stop.")?;
    Ok(out.flush()?)
}

/// Every move is stored before it is answered, so stopping needs no care.
async fn serve(listener: TcpListener, app: Arc<App>) {
    tokio::spawn(Arc::clone(&app).keep_tidy());
    tokio::select! {
        () = connections::accept(listener, routes::all(app)) => {}
        Ok(()) = tokio::signal::ctrl_c() => {}
    }
}
