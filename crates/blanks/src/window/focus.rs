//! Leaves the keyboard with the terminal under X11, where winit cannot.

use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use winit::window::Window;
use x11rb::protocol::xproto::{AtomEnum, ConnectionExt as _, PropMode};
use x11rb::wrapper::ConnectionExt as _;

use super::app::Fallible;

/// Asks the window manager not to focus a window when it is first shown,
/// which is what a user time of zero means to it.
pub fn decline(window: &Window) -> Fallible<()> {
    let RawWindowHandle::Xlib(handle) = window.window_handle()?.as_raw()
    else {
        return Ok(());
    };
    let (server, _) = x11rb::connect(None)?;
    let name = server.intern_atom(false, b"_NET_WM_USER_TIME")?.reply()?.atom;
    let (id, kind) = (handle.window as u32, AtomEnum::CARDINAL);
    server
        .change_property32(PropMode::REPLACE, id, name, kind, &[0])?
        .check()?;
    Ok(())
}
