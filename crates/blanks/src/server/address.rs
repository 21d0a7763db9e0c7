//! Where the server listens, and the names that it answers to.

use std::io::ErrorKind;
use std::net::{IpAddr, Ipv4Addr};
use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::{Result, anyhow};
use axum::http::uri::Authority;
use blanks_app::Error;
use blanks_app::invitation::{Network, Whereabouts};
use blanks_app::words::Message;
use tokio::net::{TcpListener, TcpSocket};
use tokio::sync::watch;

use super::{PublicUrl, network};

/// The connections that may wait to be accepted, as when a school joins.
const BACKLOG: u32 = 4096;

/// What the system holds for a connection that is not being read. Left to
/// itself it holds megabytes, and so hides that nobody is reading.
const SEND_BUFFER: u32 = 64 << 10;

/// How the server is reached.
pub struct Address {
    /// The port that it listens on.
    pub port: u16,
    /// Where the host's own proxy lets guests in from afar.
    pub public: Option<PublicUrl>,
    /// Whether other devices may reach it.
    lan: watch::Sender<bool>,
    /// The address that the host would rather share.
    preferred: Mutex<Option<String>>,
}

impl Address {
    /// Starts listening: on loopback, or with `lan` on every interface.
    pub async fn listen(port: u16, lan: bool) -> Result<(TcpListener, Self)> {
        let listener = bind(port, lan)?;
        let port = listener.local_addr()?.port();
        let lan = watch::Sender::new(lan);
        let preferred = Mutex::default();
        Ok((listener, Self { port, public: None, lan, preferred }))
    }

    /// Listens on the same port, which the last listener must have left.
    pub fn listen_again(&self, lan: bool) -> Result<TcpListener> {
        let listener = bind(self.port, lan)?;
        self.lan.send_replace(lan);
        Ok(listener)
    }

    /// Whether other devices may reach it.
    pub fn is_shared(&self) -> bool {
        *self.lan.borrow()
    }

    /// Ends when other devices may no longer reach it.
    pub fn unshared(&self) -> impl Future<Output = ()> + use<> {
        let mut lan = self.lan.subscribe();
        async move { drop(lan.wait_for(|&lan| !lan).await) }
    }

    /// The address on this computer.
    pub fn local(&self) -> String {
        self.url(Ipv4Addr::LOCALHOST)
    }

    /// What the host has chosen, and may choose. A preferred address gives
    /// way to the likeliest for as long as it is down.
    pub fn network(&self) -> Network {
        let lan = self.is_shared();
        let addresses = self.on_the_network();
        let preferred = self.preferred().clone();
        let address = preferred
            .filter(|it| addresses.contains(it))
            .or_else(|| addresses.first().cloned())
            .filter(|_| lan);
        let public = self.public.as_ref().map(PublicUrl::address);
        Network { lan, addresses, address, public, resumed: false }
    }

    /// Puts this address in invitations, if it is one of the computer's.
    pub fn prefer(&self, address: String) -> Result<(), Error> {
        if !self.on_the_network().contains(&address) {
            return Err(Error::Refused(Message::named("error-address-down")));
        }
        *self.preferred() = Some(address);
        Ok(())
    }

    /// The address for other devices, or else the one on this computer.
    pub fn whereabouts(&self) -> Whereabouts {
        let shared = self.network().address;
        Whereabouts {
            shared: shared.is_some(),
            address: shared.unwrap_or_else(|| self.local()),
        }
    }

    /// What to tell the host about letting others in.
    pub fn invitation(&self) -> String {
        if let Some(public) = &self.public {
            let public = public.address();
            let local = self.local();
            return format!(
                "Guests join at {public}\nPoint your proxy at {local}"
            );
        }
        let addresses = self.on_the_network().join("\n  ");
        match (self.is_shared(), addresses.is_empty()) {
            (false, _) => "Only this computer can play. To let other devices \
                           join, use the switch on\nyour page, or add --lan."
                .into(),
            (true, true) => "This computer is on no network yet, so no other \
                             device can join."
                .into(),
            (true, false) => format!("The address to share:\n  {addresses}"),
        }
    }

    /// Whether a `Host` header can only mean this server. Any other name
    /// could be a stranger's, pointed here to let their pages read ours.
    pub fn answers_to(&self, host: &str) -> bool {
        let Ok(authority) = host.parse::<Authority>() else { return false };
        let name = authority.host().trim_matches(['[', ']']);
        let is = |ours| name.trim_end_matches('.').eq_ignore_ascii_case(ours);
        match name.parse::<IpAddr>() {
            Ok(ip) => self.is_shared() || ip.is_loopback(),
            Err(_) if is("localhost") => true,
            Err(_) => {
                self.is_shared() && network::local_name().is_some_and(is)
            }
        }
    }

    /// The likeliest first, and the name last, as not every device finds it.
    fn on_the_network(&self) -> Vec<String> {
        let ips = network::addresses();
        let name = network::local_name().filter(|_| !ips.is_empty());
        let numbered = ips.into_iter().map(|ip| self.url(ip));
        numbered.chain(name.map(|name| self.url(name))).collect()
    }

    fn preferred(&self) -> MutexGuard<'_, Option<String>> {
        self.preferred.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn url(&self, host: impl std::fmt::Display) -> String {
        format!("http://{host}:{}", self.port)
    }
}

/// This port if it can be had, or else 0, which stands for any.
pub fn port_or_any(port: u16) -> u16 {
    let trial = std::net::TcpListener::bind((Ipv4Addr::LOCALHOST, port));
    trial.map_or(0, |_| port)
}

fn bind(port: u16, lan: bool) -> Result<TcpListener> {
    let ip = if lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
    open_socket(ip, port).map_err(|error| {
        let cause = match error.kind() {
            ErrorKind::AddrInUse => {
                "it is in use, perhaps by another `blanks serve`".into()
            }
            _ => error.to_string(),
        };
        anyhow!(
            "cannot listen on port {port}: {cause}; choose another with \
             --port, or use --port 0 for any free one"
        )
    })
}

fn open_socket(ip: Ipv4Addr, port: u16) -> std::io::Result<TcpListener> {
    let socket = TcpSocket::new_v4()?;
    // On Windows this would let another program take the port as well.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.set_send_buffer_size(SEND_BUFFER)?;
    socket.bind((ip, port).into())?;
    socket.listen(BACKLOG)
}
