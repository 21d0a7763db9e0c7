//! The game show, with all that the core leaves out: saving, time, words and
//! what its computers know. The rules are in [`blanks_core::show`].

mod amounts;
mod countdown;
mod knowledge;
mod parts;
mod past;
mod planning;
mod preview;
mod request;
mod session;
mod view;

pub use amounts::{SettingsReading, TypedSettings};
pub use knowledge::Thinking;
pub(crate) use parts::typed_puzzle;
pub use past::ShowResult;
pub use planning::ShowPlan;
pub use preview::{ShowPreview, misfits, unread_rounds};
pub use request::NewShow;
pub use session::{Next, Session};
pub use view::{Announcement, ShowView};
