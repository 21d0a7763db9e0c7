//! Runs the real binary in a scratch folder with its own history.

// Each test file is its own crate, and uses only part of this module.
#![allow(dead_code)]

use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};

pub const BINARY: &str = env!("CARGO_BIN_EXE_blanks");

pub struct Sandbox(tempfile::TempDir);

pub struct Outcome {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Sandbox {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn folder(&self) -> &Path {
        self.0.path()
    }

    pub fn home(&self) -> PathBuf {
        self.folder().join("home")
    }

    /// Another program's connection to its database.
    pub fn database(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.home().join("blanks.db")).unwrap()
    }

    /// Exports everything, imports it elsewhere and gives what that said.
    pub fn carry(&self, to: &Self) -> String {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("export.db");
        self.output(&["history", "--export", file.to_str().unwrap()], "");
        to.output(&["history", "--import", file.to_str().unwrap()], "")
    }

    pub fn file(&self, name: &str, content: impl AsRef<[u8]>) -> &Self {
        std::fs::write(self.folder().join(name), content).unwrap();
        self
    }

    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(BINARY);
        command
            .args(args)
            .current_dir(self.folder())
            .env("BLANKS_HOME", self.home())
            .env("NO_COLOR", "1")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
    }

    pub fn run(&self, args: &[&str], typed: impl AsRef<[u8]>) -> Outcome {
        finish(self.command(args), typed)
    }

    /// Standard output of a run that must succeed.
    pub fn output(&self, args: &[&str], typed: impl AsRef<[u8]>) -> String {
        let outcome = self.run(args, typed);
        assert_eq!(outcome.code, Some(0), "{}", outcome.stderr);
        outcome.stdout
    }
}

/// A sandbox that holds these words as `list.txt`.
pub fn with_list(words: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.file("list.txt", words);
    sandbox
}

/// Feeds a command its input and waits for it. A panic fails the test.
pub fn finish(mut command: Command, typed: impl AsRef<[u8]>) -> Outcome {
    let mut child = command.spawn().unwrap();
    let (mut stdin, typed) = (child.stdin.take().unwrap(), typed.as_ref());
    let output = std::thread::scope(|scope| {
        // The program may rightly stop before it has read everything.
        scope.spawn(move || stdin.write_all(typed).ok());
        child.wait_with_output().unwrap()
    });
    let stderr = String::from_utf8(output.stderr).unwrap();
    assert!(!stderr.contains("panicked"), "{stderr}");
    let stdout = String::from_utf8(output.stdout).unwrap();
    Outcome { code: output.status.code(), stdout, stderr }
}

/// A game that is still running, fed a line at a time.
pub struct Live(pub Child, BufReader<ChildStdout>);

impl Live {
    pub fn start(sandbox: &Sandbox, args: &[&str], awaited: &str) -> Self {
        let mut child = sandbox.command(args).spawn().unwrap();
        let out = BufReader::new(child.stdout.take().unwrap());
        let mut live = Self(child, out);
        live.await_line(awaited);
        live
    }

    /// Ends its input, and gives the rest of its output and its notices.
    pub fn finish(mut self) -> (String, String) {
        drop(self.0.stdin.take());
        let out = std::io::read_to_string(&mut self.1).unwrap();
        (out, std::io::read_to_string(self.0.stderr.take().unwrap()).unwrap())
    }

    pub fn send(&mut self, line: &str, awaited: &str) {
        writeln!(self.0.stdin.as_ref().unwrap(), "{line}").unwrap();
        self.await_line(awaited);
    }

    fn await_line(&mut self, text: &str) {
        let mut lines = (&mut self.1).lines().map(Result::unwrap);
        assert!(lines.any(|line| line.contains(text)), "never saw {text}");
    }
}

impl Drop for Live {
    fn drop(&mut self) {
        self.0.kill().unwrap();
        self.0.wait().unwrap();
    }
}

/// Sends a program Ctrl-C, and waits for it to end.
#[cfg(unix)]
pub fn interrupt(child: &mut Child) {
    use rustix::process::{Pid, Signal, kill_process};
    kill_process(Pid::from_child(child), Signal::INT).unwrap();
    child.wait().unwrap();
}
