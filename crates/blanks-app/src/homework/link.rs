//! A link to homework, and why it may not reach a pupil.

use std::net::IpAddr;

use crate::words::Message;
use crate::{Error, Result};

/// The longest link that Google Classroom takes.
const LONGEST: usize = 2_000;

/// How the names end that only a school's own network knows.
const LOCAL_ENDINGS: [&str; 6] =
    [".localhost", ".local", ".lan", ".internal", ".intranet", ".home.arpa"];

/// The link to a sealed list, in the page at this address.
pub fn to(address: &str, sealed: &str) -> Result<String> {
    let page = address.trim().split('#').next().unwrap_or_default();
    match host(page) {
        Some(_) => Ok(format!("{page}#/homework?list={sealed}")),
        None => Err(Error::Refused(message!("homework-bad-address"))),
    }
}

pub fn warnings(link: &str) -> impl Iterator<Item = Message> {
    let host = host(link).unwrap_or_default();
    let is_drive = ["drive.google.com", "docs.google.com"].contains(&&*host);
    [
        is_local(&host)
            .then(|| message!("homework-local-address", host = &host)),
        is_drive.then(|| message!("homework-in-drive")),
        (link.len() > LONGEST).then(|| {
            message!("homework-long-link", length = link.len(), most = LONGEST)
        }),
    ]
    .into_iter()
    .flatten()
}

/// The name or the number of the computer in a web address.
fn host(address: &str) -> Option<String> {
    let (scheme, rest) = address.split_once("://")?;
    let authority = rest.split(['/', '?', '#']).next()?.rsplit('@').next()?;
    let host = match authority.strip_prefix('[') {
        Some(numbered) => numbered.split(']').next()?,
        None => authority.split(':').next()?,
    };
    let is_web = matches!(scheme, "http" | "https")
        && !rest.contains(char::is_whitespace);
    (is_web && !host.is_empty()).then(|| host.to_ascii_lowercase())
}

fn is_local(host: &str) -> bool {
    match host.parse() {
        Ok(IpAddr::V4(ip)) => {
            ip.is_loopback()
                || ip.is_private()
                || ip.is_link_local()
                || ip.is_unspecified()
        }
        Ok(IpAddr::V6(ip)) => {
            ip.is_loopback()
                || ip.is_unique_local()
                || ip.is_unicast_link_local()
        }
        Err(_) => {
            !host.contains('.')
                || LOCAL_ENDINGS.iter().any(|it| host.ends_with(it))
        }
    }
}
