//! A private X server, and what a person could see and do on it.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use x11rb::connection::Connection;
use x11rb::protocol::xproto::{
    AtomEnum, ClientMessageEvent, ConfigureWindowAux, ConnectionExt,
    EventMask, ImageFormat, MapState,
};
use x11rb::rust_connection::RustConnection;

/// Polls until `look` finds something. The limit only stops a hang.
pub fn eventually<T>(wanted: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(
            start.elapsed().as_secs() < 60,
            "gave up waiting for {wanted}"
        );
        std::thread::sleep(Duration::from_millis(20));
    }
}

pub struct Screen {
    /// The value for `DISPLAY`.
    pub name: String,
    server: Child,
    link: Option<RustConnection>,
}

impl Screen {
    pub fn start() -> Self {
        let mut server = Command::new("Xvfb")
            .args("-displayfd 1 -nolisten tcp -terminate".split(' '))
            .args(["-screen", "0", "800x800x24"])
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("these tests need Xvfb");
        let announced = BufReader::new(server.stdout.take().unwrap());
        let number = announced.lines().next().expect("Xvfb did not start");
        let name = format!(":{}", number.unwrap());
        let (link, _) = x11rb::connect(Some(&name)).unwrap();
        Self { name, server, link: Some(link) }
    }

    /// The windows that can be seen.
    pub fn windows(&self) -> Vec<Window<'_>> {
        let link = self.link.as_ref().unwrap();
        let root = link.setup().roots[0].root;
        let ids = link.query_tree(root).unwrap().reply().unwrap().children;
        let is_shown = |id: &u32| {
            let state = link.get_window_attributes(*id).unwrap().reply();
            state.is_ok_and(|state| state.map_state == MapState::VIEWABLE)
        };
        ids.into_iter()
            .filter(is_shown)
            .map(|id| Window { id, link })
            .collect()
    }

    /// Waits until there is exactly one window.
    pub fn only_window(&self) -> Window<'_> {
        let one = || <[Window; 1]>::try_from(self.windows()).ok();
        let [window] = eventually("one window", one);
        window
    }
}

impl Drop for Screen {
    /// Xvfb tidies up and leaves with its last client, unless a failed test
    /// has left a game running.
    fn drop(&mut self) {
        self.link = None;
        if std::thread::panicking() {
            self.server.kill().ok();
        }
        self.server.wait().ok();
    }
}

pub struct Window<'a> {
    pub id: u32,
    link: &'a RustConnection,
}

impl Window<'_> {
    fn atom(&self, name: &str) -> u32 {
        let asked = self.link.intern_atom(false, name.as_bytes()).unwrap();
        asked.reply().unwrap().atom
    }

    pub fn property(&self, name: &str) -> Vec<u8> {
        let (name, kind) = (self.atom(name), AtomEnum::ANY);
        let asked = self.link.get_property(false, self.id, name, kind, 0, 64);
        asked.unwrap().reply().unwrap().value
    }

    pub fn size(&self) -> (u16, u16) {
        let shape = self.link.get_geometry(self.id).unwrap().reply().unwrap();
        (shape.width, shape.height)
    }

    pub fn resize(&self, width: u32, height: u32) {
        let size = ConfigureWindowAux::new().width(width).height(height);
        self.link.configure_window(self.id, &size).unwrap().check().unwrap();
    }

    /// Sends what a window manager does when the close button is pressed.
    pub fn close(&self) {
        let data = [self.atom("WM_DELETE_WINDOW"), 0, 0, 0, 0];
        let kind = self.atom("WM_PROTOCOLS");
        let event = ClientMessageEvent::new(32, self.id, kind, data);
        let sent =
            self.link.send_event(false, self.id, EventMask::NO_EVENT, event);
        sent.unwrap().check().unwrap();
    }

    /// Row by row, four bytes a pixel.
    pub fn pixels(&self) -> Vec<u8> {
        let ((wide, high), format) = (self.size(), ImageFormat::Z_PIXMAP);
        let asked = self.link.get_image(format, self.id, 0, 0, wide, high, !0);
        asked.unwrap().reply().unwrap().data
    }

    /// Waits until all that differs from the window's corner is a square at
    /// this place, and gives the pixels.
    pub fn await_card(&self, corner: (usize, usize), side: usize) -> Vec<u8> {
        let width = usize::from(self.size().0);
        let wanted = [corner.0, corner.1].map(|n| Some((n, n + side - 1)));
        eventually(&format!("a card of {side} pixels at {corner:?}"), || {
            let pixels = self.pixels();
            let drawn = pixels.chunks(4).enumerate();
            let drawn = drawn.filter(|(_, pixel)| **pixel != pixels[..4]);
            let columns = range(drawn.clone().map(|(index, _)| index % width));
            let rows = range(drawn.map(|(index, _)| index / width));
            ([columns, rows] == wanted).then_some(pixels)
        })
    }
}

fn range(all: impl Iterator<Item = usize> + Clone) -> Option<(usize, usize)> {
    all.clone().min().zip(all.max())
}
