//! Shell completions and manual pages, made from the clap definitions.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::CommandFactory;

use super::Cli;

/// The options of `blanks man`.
#[derive(clap::Args)]
pub struct ManArgs {
    /// Write a page for every command into this folder instead
    #[arg(long, value_name = "FOLDER")]
    into: Option<PathBuf>,
}

/// Prints a shell's completion script.
pub fn completions(shell: clap_complete::Shell) -> Result<()> {
    // Writing to memory first, because the generator panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "blanks", &mut script);
    Ok(std::io::stdout().write_all(&script)?)
}

/// Prints the main page, or writes them all.
pub fn man(args: &ManArgs) -> Result<()> {
    let Some(folder) = &args.into else {
        let page = clap_mangen::Man::new(Cli::command());
        return Ok(page.render(&mut std::io::stdout())?);
    };
    std::fs::create_dir_all(folder)
        .and_then(|()| clap_mangen::generate_to(Cli::command(), folder))
        .with_context(|| format!("cannot write to {}", folder.display()))
}
