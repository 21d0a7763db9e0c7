//! `blanks show`: its options, the session that every face shares, and line
//! mode. The rules are in [`blanks_core::show`].

mod args;
mod countdown;
mod line;
mod session;

pub use args::{Args, misfits};
pub use session::Session;

use std::io::Write;

use anyhow::Result;
use blanks_core::show::Settings;

/// Plays a show in the face that suits the terminal and the options.
pub fn run(args: &Args) -> Result<()> {
    if args.print_settings {
        return print_settings(&args.settings()?);
    }
    // This is the one place where a face is chosen.
    match !args.plain && crate::line::can_move_cursor() {
        true => crate::tui::show(|| args.session()),
        false => line::play(|| args.session()),
    }
}

fn print_settings(settings: &Settings) -> Result<()> {
    let mut out = crate::output::stdout();
    serde_json::to_writer_pretty(&mut out, settings)?;
    writeln!(out)?;
    Ok(out.flush()?)
}
