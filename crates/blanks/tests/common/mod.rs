//! Runs the real binary in a scratch folder with its own history.

// Each test file is its own crate, and uses only part of this module.
#![allow(dead_code)]

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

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
