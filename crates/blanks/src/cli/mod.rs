//! The command line. Each command keeps its options beside its code.

use anyhow::Result;
use clap::{Parser, Subcommand};

use crate::{lists, solve};

/// Options that cannot work together, found too late for clap to say so.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Misuse(pub String);

/// Hangman and phrase puzzles, from any word list in any alphabet.
#[derive(Parser)]
#[command(name = "blanks", version, max_term_width = 100)]
pub struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// What fits this board, and what to guess next
    Solve(solve::Args),
    /// What a list holds: statistics, entries, skipped lines
    Words(lists::words::Args),
}

impl Cli {
    /// Carries out the command.
    pub fn run(self) -> Result<()> {
        match self.command {
            Command::Solve(args) => solve::run(&args),
            Command::Words(args) => lists::words::run(&args),
        }
    }
}
