//! Termination, job control and hang-ups on Unix.

use std::io::{Result, stdin, stdout};
use std::sync::mpsc::Sender;

use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::retry_on_intr;
use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
use signal_hook::consts::{
    SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP,
};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;

use super::{Event, terminal};

/// Gives the terminal back before a signal has its usual effect.
pub fn watch(events: Sender<Event>) -> Result<()> {
    let mut signals =
        Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT])?;
    let hung_up = events.clone();
    std::thread::spawn(move || {
        signals.forever().for_each(|signal| obey(signal, &events));
    });
    std::thread::spawn(move || await_hang_up(&hung_up));
    Ok(())
}

/// Sends what the terminal would have for Ctrl-Z outside raw mode.
pub fn suspend() {
    kill_current_process_group(Signal::TSTP).ok();
}

fn obey(signal: i32, events: &Sender<Event>) {
    // With no shell above us, nobody could resume a stopped game.
    if signal == SIGTSTP && getsid(None) == Ok(getpgrp()) {
        return;
    }
    // Once the screens have closed, the terminal must not be taken again.
    if signal == SIGCONT && events.send(Event::Wake).is_err() {
        return;
    }
    let _lock = stdout().lock();
    terminal::leave();
    let event = match signal {
        SIGINT => Event::Quit,
        SIGCONT => terminal::enter().map_or(Event::Quit, |()| Event::Repaint),
        _ => emulate_default_handler(signal)
            .map_or(Event::Quit, |()| Event::Wake),
    };
    events.send(event).ok();
}

/// SIGHUP does not always come, and crossterm would read a closed terminal
/// for ever.
fn await_hang_up(events: &Sender<Event>) {
    let input = stdin();
    let mut watched = [PollFd::new(&input, PollFlags::empty())];
    retry_on_intr(|| poll(&mut watched, None)).ok();
    if watched[0].revents().contains(PollFlags::HUP) {
        events.send(Event::Quit).ok();
    }
}
