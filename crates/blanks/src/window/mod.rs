//! The desktop window that shows the figure beside a game in the terminal.

mod app;
#[cfg(all(unix, not(target_os = "macos")))]
mod focus;
mod paint;

use std::env;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::thread;

use anyhow::{Context, Result};
use blanks_core::figure::Drawing;
use winit::event_loop::{EventLoop, EventLoopProxy};

use crate::output;
use app::{App, Signal};

/// The game's hold on the window. With no display it does nothing.
pub struct Window(Option<EventLoopProxy<Signal>>);

impl Window {
    /// Closes any old window, and opens a new one on this drawing.
    pub fn open(&self, drawing: Drawing) {
        self.send(Signal::Open(drawing));
    }

    /// Changes the drawing, unless the player has closed the window.
    pub fn show(&self, drawing: Drawing) {
        self.send(Signal::Show(drawing));
    }

    fn send(&self, request: Signal) {
        if let Some(proxy) = &self.0 {
            // If the event loop has failed, the player has been told.
            proxy.send_event(request).ok();
        }
    }
}

/// Stops the event loop when dropped, however the game ends.
struct Farewell(Window);

impl Drop for Farewell {
    fn drop(&mut self) {
        self.0.send(Signal::Quit);
    }
}

/// Plays `game` with a window `size` logical pixels square, and gives its
/// result. Call it once, on the main thread, which winit needs for itself.
pub fn beside(
    size: u32,
    game: impl FnOnce(Window) -> Result<()> + Send + 'static,
) -> Result<()> {
    let Some(event_loop) = surviving(connect) else {
        output::notice(excuse());
        return game(Window(None));
    };
    let window = Window(Some(event_loop.create_proxy()));
    let farewell = Farewell(Window(Some(event_loop.create_proxy())));
    let worker = thread::Builder::new().name("game".into()).spawn(move || {
        let _farewell = farewell;
        game(window)
    });
    let worker = worker.context("cannot start the game")?;
    if surviving(|| event_loop.run_app(&mut App::new(size)).ok()).is_none() {
        output::notice("The window has failed; the game goes on without it.");
    }
    worker.join().unwrap_or_else(|cause| panic::resume_unwind(cause))
}

/// Why there is no window. winit's own errors cite its source code.
fn excuse() -> &'static str {
    let is_set = |name| env::var_os(name).is_some_and(|v| !v.is_empty());
    if is_set("DISPLAY") || is_set("WAYLAND_DISPLAY") {
        "There is no display that works, so the game goes on without a \
         window. Check that it is running and that its libraries, such as \
         libxkbcommon-x11, are installed."
    } else {
        "There is no display, so the game goes on without a window."
    }
}

fn connect() -> Option<EventLoop<Signal>> {
    let mut builder = EventLoop::with_user_event();
    #[cfg(target_os = "macos")]
    {
        use winit::platform::macos::EventLoopBuilderExtMacOS;
        builder.with_activate_ignoring_other_apps(false);
    }
    builder.build().ok()
}

/// Runs `work`, and turns a panic on this thread into a quiet `None`: winit's
/// dependencies panic when a display library is not installed.
fn surviving<T>(work: impl FnOnce() -> Option<T>) -> Option<T> {
    let report = Arc::new(panic::take_hook());
    let (report_others, this) = (report.clone(), thread::current().id());
    panic::set_hook(Box::new(move |panic| {
        if thread::current().id() != this {
            report_others(panic);
        }
    }));
    let outcome = panic::catch_unwind(AssertUnwindSafe(work));
    panic::set_hook(Box::new(move |panic| report(panic)));
    outcome.ok().flatten()
}
