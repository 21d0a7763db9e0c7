//! Blanks: Hangman and phrase puzzles for the terminal, the browser and paper.

mod cli;
mod files;
mod keys;
mod line;
mod output;
mod reports;
mod server;
mod solve;
mod store;
mod system;
mod tui;
mod window;

use std::io::ErrorKind;
use std::process::ExitCode;

use clap::Parser;

use cli::Cli;
use output::Misuse;

/// Runs the command line, and turns any error into a message and a code.
fn main() -> ExitCode {
    let cli = Cli::try_parse().unwrap_or_else(|usage| {
        usage.print().ok();
        output::keep_window_open();
        std::process::exit(usage.exit_code())
    });
    match cli.run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            output::notice(format_args!("blanks: {error:#}"));
            output::keep_window_open();
            ExitCode::from(if error.is::<Misuse>() { 2 } else { 1 })
        }
    }
}

/// Whether the reader of our output has left, as `head` does.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let mut causes = error.chain().filter_map(|cause| {
        let json = cause.downcast_ref::<serde_json::Error>();
        let io = cause.downcast_ref::<std::io::Error>();
        io.map(std::io::Error::kind).or_else(|| json?.io_error_kind())
    });
    causes.any(|kind| kind == ErrorKind::BrokenPipe)
}
