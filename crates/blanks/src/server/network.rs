//! What other devices may call this computer. It is looked up each time, as a
//! laptop may change networks while it serves.

use std::net::{IpAddr, Ipv4Addr};
use std::sync::LazyLock;

use if_addrs::Interface;

/// The addresses that are up, with the likeliest to reach a classroom first.
pub fn addresses() -> Vec<Ipv4Addr> {
    let usable = |interface: Interface| match interface.ip() {
        IpAddr::V4(ip) if interface.is_oper_up() && !ip.is_loopback() => {
            Some((ip, interface.is_p2p()))
        }
        _ => None,
    };
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    likeliest_first(interfaces.into_iter().filter_map(usable).collect())
}

/// Orders addresses, each with whether it is a tunnel's. One that ends in 1
/// tends to be this computer's end of a bridge to its own virtual machines.
fn likeliest_first(mut found: Vec<(Ipv4Addr, bool)>) -> Vec<Ipv4Addr> {
    found.sort_by_key(|&(ip, is_tunnel)| {
        (ip.is_link_local(), is_tunnel, ip.octets()[3] == 1, !ip.is_private())
    });
    found.into_iter().map(|(ip, _)| ip).collect()
}

/// The name that the computer announces on its network, such as `ada.local`.
pub fn local_name() -> Option<&'static str> {
    static NAME: LazyLock<Option<String>> = LazyLock::new(|| {
        let name = bonjour_name().map(Into::into);
        as_local(name.unwrap_or_else(gethostname::gethostname).to_str()?)
    });
    NAME.as_deref()
}

/// A Mac announces this, while its host name may come from the router.
fn bonjour_name() -> Option<String> {
    let mut scutil = std::process::Command::new("/usr/sbin/scutil");
    scutil.args(["--get", "LocalHostName"]);
    let reply = cfg!(target_os = "macos").then(|| scutil.output())?.ok()?;
    String::from_utf8(reply.stdout).ok().filter(|_| reply.status.success())
}

fn as_local(host_name: &str) -> Option<String> {
    let label = host_name.trim().split('.').next()?.to_ascii_lowercase();
    let fits = |c: char| c.is_ascii_alphanumeric() || "-_".contains(c);
    let is_name = !label.is_empty() && label != "localhost";
    (is_name && label.chars().all(fits)).then(|| format!("{label}.local"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hotspot_comes_before_bridges_tunnels_and_self_made_addresses() {
        let best_first = [
            ("172.20.10.2", false),
            ("192.168.56.1", false),
            ("10.8.0.6", true),
            ("169.254.3.4", false),
        ]
        .map(|(ip, is_tunnel)| (ip.parse().unwrap(), is_tunnel));
        let found = best_first.into_iter().rev().collect();
        assert_eq!(likeliest_first(found), best_first.map(|(ip, _)| ip));
    }

    #[test]
    fn the_local_name_is_the_first_label_of_the_host_name() {
        let name = as_local("Room-4.school.example\n");
        assert_eq!(name.as_deref(), Some("room-4.local"));
        for unusable in ["", "localhost", "my laptop"] {
            assert_eq!(as_local(unusable), None);
        }
    }
}
