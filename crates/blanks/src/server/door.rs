//! The host's switch, which lets other devices join while the server runs.
//!
//! Until it is on, nothing listens on the network, so no firewall asks about
//! it. Connections that are open outlive a change of listener.

use std::time::Duration;

use anyhow::Result;
use axum::Router;
use blanks_app::Error;
use blanks_app::words::Message;
use tokio::net::TcpListener;
use tokio::sync::{mpsc, oneshot};

use super::address::Address;
use super::{connections, limits};
use crate::output::notice;

/// Under Wine, at least, a port is not free the moment that it is left, so it
/// is tried this many more times, this far apart.
const RETRIES: u32 = 20;
const RETRY_PAUSE: Duration = Duration::from_millis(50);

/// Whether other devices are to join, and where to say if that worked.
type Asked = (bool, oneshot::Sender<bool>);

/// Opens and shuts the [`Door`].
pub struct Switch(mpsc::UnboundedSender<Asked>);

/// Where connections come in.
pub struct Door {
    listener: TcpListener,
    requests: mpsc::UnboundedReceiver<Asked>,
}

impl Switch {
    /// Lets other devices join, or stops them. It blocks until that is done.
    pub fn turn(&self, lan: bool) -> Result<(), Error> {
        let (done, has_worked) = oneshot::channel();
        self.0.send((lan, done)).ok();
        match has_worked.blocking_recv() {
            Ok(true) => Ok(()),
            _ => Err(Error::Refused(Message::named("error-cannot-listen"))),
        }
    }
}

impl Door {
    /// A door on this listener, and its switch.
    pub fn new(listener: TcpListener) -> (Self, Switch) {
        let (switch, requests) = mpsc::unbounded_channel();
        (Self { listener, requests }, Switch(switch))
    }

    /// Lets other devices join, if that can be done, before any is served.
    pub async fn opened(self, address: &Address) -> Result<Self> {
        let Self { listener, requests } = self;
        drop(listener);
        Ok(Self { listener: listen(address, true).await?, requests })
    }

    /// Serves, and obeys the switch, for as long as it has the port.
    pub async fn keep(self, address: &Address, routes: Router) -> Result<()> {
        let Self { mut listener, mut requests } = self;
        loop {
            let accepting =
                connections::accept(listener, routes.clone(), limits::UNREAD);
            // Ending this drops the listener, and so frees its port.
            let (lan, done) = tokio::select! {
                () = accepting => return Ok(()),
                Some(asked) = requests.recv() => asked,
            };
            listener = listen(address, lan).await?;
            done.send(address.is_shared() == lan).ok();
        }
    }
}

/// Listens as is asked, or else says why not and listens as before.
async fn listen(address: &Address, lan: bool) -> Result<TcpListener> {
    for _ in 0..RETRIES {
        if let Ok(listener) = address.listen_again(lan) {
            return Ok(listener);
        }
        tokio::time::sleep(RETRY_PAUSE).await;
    }
    address.listen_again(lan).or_else(|why| {
        notice(format_args!("The switch did not work: {why:#}."));
        address.listen_again(address.is_shared())
    })
}
