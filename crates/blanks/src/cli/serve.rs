//! The options of `blanks serve`.

use anyhow::Result;

use super::list::{Fallback, ListArgs, Loaded};
use crate::server::{self, Options, PublicUrl};

const USUAL_PORT: u16 = 8421;

/// The options of `blanks serve`.
#[derive(clap::Args)]
pub struct Args {
    /// The port to listen on; 0 picks a free one
    #[arg(long, value_name = "N", default_value_t = USUAL_PORT)]
    port: u16,
    /// Let other devices on this network join
    #[arg(long)]
    lan: bool,
    /// Let guests join through your own HTTPS proxy or tunnel, at this address
    #[arg(long, value_name = "URL")]
    public_url: Option<PublicUrl>,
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
    let loaded = is_named.then(|| list.load(Fallback::Words)).transpose()?;
    server::run(Options {
        port: args.port,
        lan: args.lan,
        public: args.public_url.clone(),
        open_browser: !args.no_open,
        list: loaded.map(|it| (short_name(&it, &list), it.lexicon)),
    })
}

/// Opens the browser, as the menu offers.
pub fn open() -> Result<()> {
    server::open(USUAL_PORT)
}

/// A list's file without folder or extension.
fn short_name(loaded: &Loaded, args: &ListArgs) -> String {
    match args.words.first().and_then(|path| path.file_stem()) {
        Some(stem) => stem.to_string_lossy().into(),
        None => loaded.name.clone(),
    }
}
