//! Which sittings and challenges are let go of.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use jiff::Timestamp;

use crate::limits;
use crate::records::{Challenge, Key, SavedSitting};

/// Each of these has the limit to itself, so that no crowd of visitors can
/// push out a game of the host's.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Pool {
    Hosts,
    Visitors,
    Challenges,
}

/// A record that does not last for ever.
pub struct Passing {
    key: Key,
    touched: Timestamp,
    pool: Pool,
}

impl From<&SavedSitting> for Passing {
    fn from(sitting: &SavedSitting) -> Self {
        let is_hosts = sitting.state.plan.hosted;
        Self {
            key: Key::Sitting(sitting.id.clone()),
            touched: sitting.touched,
            pool: if is_hosts { Pool::Hosts } else { Pool::Visitors },
        }
    }
}

impl From<&Challenge> for Passing {
    fn from(challenge: &Challenge) -> Self {
        Self {
            key: Key::Challenge(challenge.id.clone()),
            touched: challenge.touched,
            pool: Pool::Challenges,
        }
    }
}

/// Those untouched since the cutoff, and the oldest beyond the limit.
pub fn expired(mut all: Vec<Passing>, cutoff: Timestamp) -> Vec<Key> {
    all.sort_by_key(|it| Reverse(it.touched));
    let mut counts = BTreeMap::new();
    let if_expired = |Passing { key, touched, pool }| {
        let count = counts.entry(pool).or_insert(0);
        *count += 1;
        (touched < cutoff || *count > limits::SITTINGS).then_some(key)
    };
    all.into_iter().filter_map(if_expired).collect()
}
