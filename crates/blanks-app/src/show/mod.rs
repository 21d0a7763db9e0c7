//! The game show, with all that the core leaves out: saving, time, words and
//! what its computers know. The rules are in [`blanks_core::show`].

mod amounts;
mod countdown;
mod knowledge;
mod past;
mod preview;
mod request;
mod session;
mod view;

pub use amounts::{SettingsReading, TypedSettings};
pub use knowledge::Thinking;
pub use past::ShowResult;
pub use preview::{ShowPreview, misfits, unread_rounds};
pub(crate) use request::typed_puzzle;
pub use request::{NewShow, ShowPlan};
pub use session::{Next, Session};
pub use view::{Announcement, ShowView};
