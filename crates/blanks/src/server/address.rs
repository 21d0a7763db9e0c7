//! Where the server listens, and the names that it answers to.

use std::io::ErrorKind;
use std::net::{IpAddr, Ipv4Addr};

use anyhow::{Result, anyhow};
use axum::http::uri::Authority;
use blanks_app::invitation::Whereabouts;
use tokio::net::{TcpListener, TcpSocket};

/// The connections that may wait to be accepted, as when a school joins.
const BACKLOG: u32 = 4096;

/// What the system holds for a connection that is not being read. Left to
/// itself it holds megabytes, and so hides that nobody is reading.
const SEND_BUFFER: u32 = 64 << 10;

/// How the server is reached.
pub struct Address {
    /// The port that it listens on.
    pub port: u16,
    /// Whether other devices may reach it.
    pub lan: bool,
}

impl Address {
    /// Starts listening: on loopback, or with `lan` on every interface.
    pub async fn listen(port: u16, lan: bool) -> Result<(TcpListener, Self)> {
        let ip = if lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST };
        let listener = bind(ip, port).map_err(|error| {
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
        })?;
        let port = listener.local_addr()?.port();
        Ok((listener, Self { port, lan }))
    }

    /// The address on this computer.
    pub fn local(&self) -> String {
        self.url(Ipv4Addr::LOCALHOST)
    }

    /// The address for other devices, or else the one on this computer. It
    /// is looked up each time, as a laptop may change networks while it serves.
    pub fn whereabouts(&self) -> Whereabouts {
        let shared = self.on_the_network().into_iter().next();
        Whereabouts {
            shared: shared.is_some(),
            address: shared.unwrap_or_else(|| self.local()),
        }
    }

    /// What to tell the host about letting others in.
    pub fn invitation(&self) -> String {
        let addresses = self.on_the_network().join("\n  ");
        match (self.lan, addresses.is_empty()) {
            (false, _) => "Only this computer can play. To let other devices \
                           join, add --lan."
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
        match name.parse::<IpAddr>() {
            Ok(ip) => self.lan || ip.is_loopback(),
            Err(_) => name.eq_ignore_ascii_case("localhost"),
        }
    }

    /// The likeliest first: homes and schools mostly use 192.168 and 10,
    /// while 172 tends to be a container's bridge.
    fn on_the_network(&self) -> Vec<String> {
        let interfaces = self.lan.then(if_addrs::get_if_addrs);
        let usable = |interface: if_addrs::Interface| match interface.ip() {
            IpAddr::V4(ip) if !ip.is_loopback() => Some(ip),
            _ => None,
        };
        let interfaces = interfaces.into_iter().flatten().flatten();
        let mut ips: Vec<_> = interfaces.filter_map(usable).collect();
        ips.sort_by_key(|ip| (!ip.is_private(), ip.octets()[0] == 172));
        ips.into_iter().map(|ip| self.url(ip)).collect()
    }

    fn url(&self, ip: Ipv4Addr) -> String {
        format!("http://{ip}:{}", self.port)
    }
}

fn bind(ip: Ipv4Addr, port: u16) -> std::io::Result<TcpListener> {
    let socket = TcpSocket::new_v4()?;
    // On Windows this would let another program take the port as well.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.set_send_buffer_size(SEND_BUFFER)?;
    socket.bind((ip, port).into())?;
    socket.listen(BACKLOG)
}
