//! Catches what is said on standard error, as a list's notices are, so that
//! it can be shown in the screen instead of being written over it.

use std::io::{Result, pipe, read_to_string, stderr};
use std::os::fd::{AsFd, OwnedFd};
use std::sync::Mutex;

use rustix::stdio::dup2_stderr;

/// The true standard error, while it is diverted. A panic needs to find it.
static DIVERTED: Mutex<Option<OwnedFd>> = Mutex::new(None);

/// The result of some work, and the lines that it wrote on standard error.
pub fn overhear<T>(work: impl FnOnce() -> T) -> (T, Vec<String>) {
    let listener = divert();
    let result = work();
    stop();
    let heard = listener.ok().and_then(|thread| thread.join().ok()?.ok());
    (result, heard.unwrap_or_default().lines().map(String::from).collect())
}

/// Puts standard error back, if it is diverted.
pub fn stop() {
    if let Some(original) = DIVERTED.lock().ok().and_then(|mut fd| fd.take()) {
        dup2_stderr(original).ok();
    }
}

fn divert() -> Result<std::thread::JoinHandle<Result<String>>> {
    let (reader, writer) = pipe()?;
    if let Ok(mut diverted) = DIVERTED.lock() {
        *diverted = Some(stderr().as_fd().try_clone_to_owned()?);
        dup2_stderr(writer)?;
    }
    Ok(std::thread::spawn(|| read_to_string(reader)))
}
