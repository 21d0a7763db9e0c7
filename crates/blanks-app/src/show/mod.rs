//! The game show, with all that the core leaves out: saving, time, words and
//! what its computers know. The rules are in [`blanks_core::show`].

mod countdown;
mod knowledge;
mod preview;
mod session;
mod view;

pub use knowledge::Thinking;
pub use preview::{ShowPreview, misfits};
pub use session::{Next, Session};
pub use view::{Announcement, ShowView};
