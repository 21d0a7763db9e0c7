//! The full-screen face, driven through a pseudo-terminal.
#![cfg(unix)]

#[path = "../common/mod.rs"]
mod common;

#[cfg(target_os = "linux")]
mod browser;
mod looks;
mod playing;
mod pty;
mod remembering;
mod restoring;
mod show;

use common::{Sandbox, with_list};
use pty::{Pty, Size, USUAL};

const ON_LIST: [&str; 3] = ["hangman", "-d", "list.txt"];

/// Starts `blanks`, and waits for its first screen.
fn open_at(size: Size, sandbox: &Sandbox, args: &[&str]) -> Pty {
    let mut pty = Pty::start(&sandbox.command(args), size);
    pty.see("Esc Leave");
    pty
}

fn open(sandbox: &Sandbox, args: &[&str]) -> Pty {
    open_at(USUAL, sandbox, args)
}

/// Starts Hangman on the sandbox's list, with more options.
fn open_list(sandbox: &Sandbox, options: &[&str]) -> Pty {
    open(sandbox, &[&ON_LIST, options].concat())
}
