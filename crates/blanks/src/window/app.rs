//! The event loop's side of the window.

use std::error::Error;
use std::num::NonZeroU32;
use std::rc::Rc;

use blanks_core::figure::Drawing;
use softbuffer::{Context, Surface};
use winit::application::ApplicationHandler;
use winit::dpi::LogicalSize;
use winit::event::WindowEvent;
use winit::event_loop::ActiveEventLoop;
use winit::window::{Icon, Window, WindowId};

use super::paint;
use crate::output;

/// softbuffer's errors cannot cross threads, so `anyhow` cannot hold them.
pub type Fallible<T> = Result<T, Box<dyn Error>>;

/// What the game asks of the event loop.
pub enum Signal {
    Open(Drawing),
    Show(Drawing),
    Quit,
}

/// Keeps at most one window, and sleeps between events.
pub struct App {
    size: u32,
    pane: Option<Pane>,
    has_complained: bool,
}

impl App {
    /// An app whose windows open `size` logical pixels square.
    pub fn new(size: u32) -> Self {
        Self { size, pane: None, has_complained: false }
    }

    /// Drops a window that does not work, and says why the first time.
    fn give_up(&mut self, error: &dyn Error) {
        self.pane = None;
        if !std::mem::replace(&mut self.has_complained, true) {
            output::notice(format_args!(
                "The window cannot be shown ({error}), so the game goes on \
                 without it."
            ));
        }
    }
}

impl ApplicationHandler<Signal> for App {
    fn resumed(&mut self, _: &ActiveEventLoop) {}

    fn user_event(&mut self, event_loop: &ActiveEventLoop, request: Signal) {
        match request {
            Signal::Open(drawing) => {
                self.pane = None;
                match Pane::open(event_loop, self.size, drawing) {
                    Ok(pane) => self.pane = Some(pane),
                    Err(error) => self.give_up(&*error),
                }
            }
            Signal::Show(drawing) => {
                if let Some(pane) = &mut self.pane {
                    pane.drawing = drawing;
                    pane.window().request_redraw();
                }
            }
            Signal::Quit => {
                self.pane = None;
                event_loop.exit();
            }
        }
    }

    fn window_event(
        &mut self,
        _: &ActiveEventLoop,
        id: WindowId,
        event: WindowEvent,
    ) {
        // The last game's window may still have events on their way.
        let current = self.pane.as_mut().filter(|p| p.window().id() == id);
        let Some(pane) = current else { return };
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => {
                self.pane = None;
            }
            WindowEvent::Resized(_) => pane.window().request_redraw(),
            WindowEvent::RedrawRequested => {
                if let Err(error) = pane.redraw() {
                    self.give_up(&*error);
                }
            }
            _ => {}
        }
    }
}

/// An open window and what it shows.
struct Pane {
    surface: Surface<Rc<Window>, Rc<Window>>,
    drawing: Drawing,
}

impl Pane {
    fn open(
        event_loop: &ActiveEventLoop,
        size: u32,
        drawing: Drawing,
    ) -> Fallible<Self> {
        let attributes = Window::default_attributes()
            .with_title("Blanks")
            .with_window_icon(icon(drawing))
            .with_inner_size(LogicalSize::new(size, size))
            .with_active(false)
            .with_visible(!cfg!(all(unix, not(target_os = "macos"))));
        let window = Rc::new(event_loop.create_window(attributes)?);
        #[cfg(all(unix, not(target_os = "macos")))]
        {
            // A window that takes the focus is better than none.
            super::focus::decline(&window).ok();
            window.set_visible(true);
        }
        let surface = Surface::new(&Context::new(window.clone())?, window)?;
        surface.window().request_redraw();
        Ok(Self { surface, drawing })
    }

    fn window(&self) -> &Window {
        self.surface.window()
    }

    /// Paints at the window's size in physical pixels, so it is never scaled.
    fn redraw(&mut self) -> Fallible<()> {
        let size = self.window().inner_size();
        let sides = [size.width, size.height].map(NonZeroU32::new);
        let [Some(width), Some(height)] = sides else {
            return Ok(()); // Minimised.
        };
        let picture = paint::picture(self.drawing, size.width, size.height)
            .ok_or("it is too large")?;
        self.surface.resize(width, height)?;
        let mut buffer = self.surface.buffer_mut()?;
        for (shown, pixel) in buffer.iter_mut().zip(picture.pixels()) {
            let channels = [0, pixel.red(), pixel.green(), pixel.blue()];
            *shown = u32::from_be_bytes(channels);
        }
        Ok(buffer.present()?)
    }
}

/// The whole figure in miniature, for the title bar and the task bar.
fn icon(drawing: Drawing) -> Option<Icon> {
    const SIDE: u32 = 64;
    let picture = paint::picture(drawing.whole(), SIDE, SIDE)?;
    Icon::from_rgba(picture.take(), SIDE, SIDE).ok()
}
