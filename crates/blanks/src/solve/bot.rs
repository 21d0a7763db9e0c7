//! Another program, run through the shell and asked one line at a time.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{
    Child, ChildStdin, ChildStdout, Command, ExitStatus, Stdio,
};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::sync::{Arc, Mutex, Weak};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use blanks_app::lock;

/// The longest reply that is read, so that no bot can fill the memory.
const MAX_REPLY_BYTES: usize = 1 << 20;

/// How long a bot is given to end by itself.
const GRACE: Duration = Duration::from_secs(2);

/// The bot's shell, for as long as there is one.
type Running = Arc<Mutex<Weak<Mutex<Child>>>>;

/// A running bot. Dropping it ends it, and whatever it has started.
pub struct Bot {
    shell: Arc<Mutex<Child>>,
    /// Dropping this closes its input.
    questions: Option<Sender<String>>,
    replies: Receiver<Vec<u8>>,
}

/// Why a bot gave no line in reply.
#[derive(Debug)]
pub enum NoReply {
    /// Its time ran out.
    Late,
    /// It ended, in this way.
    Ended(ExitStatus),
    /// It closed its output, and ran on.
    Mute,
    /// It wrote more than a reply may hold.
    TooLong,
}

impl Bot {
    /// Starts a command. What it writes to standard error goes to ours.
    pub fn start(command: &str) -> Result<Self> {
        let running = Running::default();
        // Held until the bot is known, so that an early signal waits for it.
        let mut known = lock(&running);
        // Should this fail, the bot still sees its input end.
        end_on_signal(Arc::clone(&running)).ok();
        let mut shell = (shell(command).stdin(Stdio::piped()))
            .stdout(Stdio::piped())
            .spawn()
            .context("cannot start a shell to run the bot")?;
        let pipes = shell.stdin.take().zip(shell.stdout.take());
        let pipes =
            pipes.context("cannot reach the bot's input and output")?;
        let ((questions, asked), (answered, replies)) = (channel(), channel());
        // A pipe has no time limit, so another thread does the waiting.
        std::thread::spawn(move || converse(pipes, &asked, &answered));
        let shell = Arc::new(Mutex::new(shell));
        *known = Arc::downgrade(&shell);
        Ok(Self { shell, questions: Some(questions), replies })
    }

    /// Sends a line, and waits so long for one in reply.
    pub fn ask(&self, line: &str, wait: Duration) -> Result<String, NoReply> {
        if let Some(questions) = &self.questions {
            // If nobody is listening, then nobody will reply either.
            questions.send(format!("{line}\n")).ok();
        }
        match self.replies.recv_timeout(wait) {
            Ok(reply) if reply.len() > MAX_REPLY_BYTES => {
                Err(NoReply::TooLong)
            }
            Ok(reply) => Ok(String::from_utf8_lossy(&reply).trim().into()),
            Err(RecvTimeoutError::Timeout) => Err(NoReply::Late),
            Err(RecvTimeoutError::Disconnected) => {
                Err(self.status().map_or(NoReply::Mute, NoReply::Ended))
            }
        }
    }

    /// Closes its input, and gives it a moment to finish its own affairs.
    pub fn dismiss(mut self) {
        self.questions = None;
        self.status();
    }

    /// How it ended, if it does so within the grace.
    fn status(&self) -> Option<ExitStatus> {
        let began = Instant::now();
        loop {
            let status = lock(&self.shell).try_wait().ok()?;
            if status.is_some() || began.elapsed() > GRACE {
                return status;
            }
            std::thread::sleep(GRACE / 200);
        }
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        end(&mut lock(&self.shell));
    }
}

/// Passes on each question and reads its reply, until either side stops.
fn converse(
    (mut input, output): (ChildStdin, ChildStdout),
    questions: &Receiver<String>,
    replies: &Sender<Vec<u8>>,
) {
    let mut output = BufReader::new(output);
    for question in questions {
        // A bot that has stopped reading may still have had its say.
        input.write_all(question.as_bytes()).ok();
        let mut reply = Vec::new();
        let mut bounded = (&mut output).take(MAX_REPLY_BYTES as u64 + 1);
        let read = bounded.read_until(b'\n', &mut reply).unwrap_or(0);
        if read == 0 || replies.send(reply).is_err() {
            return;
        }
    }
    drop(input);
    // Its last words must not meet a closed pipe.
    std::io::copy(&mut output, &mut std::io::sink()).ok();
}

/// Has a signal that ends this program end the bot too. The bot is in another
/// process group, so the terminal's signals do not reach it.
#[cfg(unix)]
fn end_on_signal(shell: Running) -> Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    let mut signals =
        signal_hook::iterator::Signals::new([SIGINT, SIGQUIT, SIGTERM])?;
    if !ignores_hang_ups() {
        signals.add_signal(SIGHUP)?;
    }
    std::thread::spawn(move || {
        if let Some(signal) = signals.forever().next() {
            // The status that a shell gives to a death by this signal.
            exit_with(&shell, 128 + signal);
        }
    });
    Ok(())
}

/// Whether this runs under `nohup`, which a handler would undo. Safe Rust
/// cannot ask, but a child inherits the answer.
#[cfg(unix)]
fn ignores_hang_ups() -> bool {
    shell("kill -HUP $$").output().is_ok_and(|it| it.status.success())
}

/// Has Ctrl+C end the bot too.
#[cfg(windows)]
fn end_on_signal(shell: Running) -> Result<()> {
    Ok(ctrlc::set_handler(move || exit_with(&shell, super::INTERRUPTED))?)
}

/// Ends the bot, if it still runs, and then this program.
fn exit_with(shell: &Running, status: i32) {
    let shell = lock(shell).upgrade();
    // Held to the last, so that this is not reported as a crash.
    let mut held = shell.as_deref().map(lock);
    if let Some(shell) = &mut held {
        end(shell);
    }
    std::process::exit(status);
}

fn end(shell: &mut Child) {
    end_descendants(shell);
    shell.kill().ok();
    shell.wait().ok();
}

/// The shell leads a process group, so that all it starts can be ended.
#[cfg(unix)]
fn shell(command: &str) -> Command {
    use std::os::unix::process::CommandExt;
    let mut shell = Command::new("sh");
    shell.args(["-c", command]).process_group(0);
    shell
}

#[cfg(unix)]
fn end_descendants(shell: &mut Child) {
    use rustix::process::{Pid, Signal, kill_process_group};
    kill_process_group(Pid::from_child(shell), Signal::KILL).ok();
}

/// With `/S`, cmd takes off the outer quotes and leaves the rest as typed.
#[cfg(windows)]
fn shell(command: &str) -> Command {
    use std::os::windows::process::CommandExt;
    let mut shell = Command::new("cmd");
    shell.args(["/D", "/S", "/C"]).raw_arg(format!("\"{command}\""));
    shell
}

#[cfg(windows)]
fn end_descendants(shell: &mut Child) {
    if let Ok(None) = shell.try_wait() {
        let id = shell.id().to_string();
        Command::new("taskkill").args(["/T", "/F", "/PID", &id]).output().ok();
    }
}
