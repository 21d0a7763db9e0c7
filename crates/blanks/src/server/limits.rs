//! How much anyone may ask of the server. A whole school may share one
//! address, so the allowances for an address are generous.

use std::collections::HashMap;
use std::hash::Hash;
use std::net::IpAddr;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use blanks_app::{Error, Result, lock};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

/// The bytes in a request's headers.
pub const HEADERS: usize = 64 << 10;
/// How long a connection may be silent, or a request take.
pub const PATIENCE: Duration = Duration::from_secs(60);
/// How long a reply or a live stream may go unread.
pub const UNREAD: Duration = Duration::from_secs(20);
/// How long a move waits for another program to finish writing. Every pupil
/// waits with it, so it is soon queued instead.
pub const LOCK_PATIENCE: Duration = Duration::from_millis(250);
/// The files and connections to ask the system for.
pub const OPEN_FILES: u64 = 32_768;
/// The threads that wait for the database.
pub const WORKERS: usize = 16;
/// The live streams that players hold at once. The host's are not counted.
const STREAMS: usize = 10_000;
/// The live streams that one guest from afar holds at once.
const GUEST_STREAMS: usize = 8;

/// What is left of each allowance.
pub struct Limits {
    /// Requests of any kind.
    pub requests: Allowance<IpAddr>,
    /// Room codes that were wrong.
    pub wrong_codes: Allowance<IpAddr>,
    /// New sittings, challenges and seats.
    pub beginnings: Allowance<IpAddr>,
    /// Requests for one seat or sitting.
    pub moves: Allowance<String>,
    /// Players' live streams.
    pub streams: Arc<Semaphore>,
    /// New seats for guests from afar, whose proxy says where they are.
    pub guest_seats: Allowance<IpAddr>,
    /// The live streams of each seat that is played from afar.
    guest_streams: Mutex<HashMap<String, Arc<Semaphore>>>,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            requests: Allowance::new(100_000, 15_000),
            wrong_codes: Allowance::new(300, 1),
            beginnings: Allowance::new(10_000, 5),
            moves: Allowance::new(1_000, 50),
            streams: Semaphore::new(STREAMS).into(),
            guest_seats: Allowance::every(50, Duration::from_secs(60)),
            guest_streams: Mutex::default(),
        }
    }
}

impl Limits {
    /// Forgets everyone whose allowance is whole again.
    pub fn tidy(&self) {
        self.requests.tidy();
        self.wrong_codes.tidy();
        self.beginnings.tidy();
        self.moves.tidy();
        self.guest_seats.tidy();
        lock(&self.guest_streams).retain(|_, it| Arc::strong_count(it) > 1);
    }

    /// Takes one of a guest's own streams, for as long as the permit is held.
    pub fn guest_stream(&self, seat: &str) -> Result<OwnedSemaphorePermit> {
        let mut all = lock(&self.guest_streams);
        let own = all.entry(seat.into());
        let own = own.or_insert_with(|| Semaphore::new(GUEST_STREAMS).into());
        Arc::clone(own).try_acquire_owned().map_err(|_| Error::TooMany)
    }
}

/// So many uses at once for each user, which come back at a steady rate.
pub struct Allowance<User> {
    /// How long one use takes to come back.
    interval: Duration,
    /// How far ahead of the clock a user may run and still have one use left.
    credit: Duration,
    /// When each user will have all their uses back.
    whole_at: Mutex<HashMap<User, Instant>>,
}

impl<User: Eq + Hash> Allowance<User> {
    fn new(at_once: u32, per_second: u32) -> Self {
        Self::every(at_once, Duration::from_secs(1) / per_second)
    }

    fn every(at_once: u32, interval: Duration) -> Self {
        let credit = interval * (at_once - 1);
        Self { interval, credit, whole_at: Mutex::default() }
    }

    /// Takes one use, if there is one left.
    pub fn spend(&self, user: User) -> Result<()> {
        self.spend_at(user, Instant::now())
    }

    /// Refuses a user who has no use left, and takes none.
    pub fn check(&self, user: User) -> Result<()> {
        let whole_at = lock(&self.whole_at).get(&user).copied();
        let is_spent =
            whole_at.is_some_and(|it| it > Instant::now() + self.credit);
        if is_spent { Err(Error::TooMany) } else { Ok(()) }
    }

    fn spend_at(&self, user: User, now: Instant) -> Result<()> {
        let mut all = lock(&self.whole_at);
        let whole_at = all.entry(user).or_insert(now);
        if *whole_at > now + self.credit {
            return Err(Error::TooMany);
        }
        *whole_at = now.max(*whole_at) + self.interval;
        Ok(())
    }

    fn tidy(&self) {
        let now = Instant::now();
        lock(&self.whole_at).retain(|_, whole_at| *whole_at > now);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_allowance_runs_out_for_one_user_and_comes_back_with_time() {
        let allowance = Allowance::new(3, 2);
        let start = Instant::now();
        let granted = |user, millis| {
            let now = start + Duration::from_millis(millis);
            (0..9).filter(|_| allowance.spend_at(user, now).is_ok()).count()
        };
        assert_eq!(granted("ann", 0), 3);
        assert_eq!(granted("bob", 0), 3);
        assert_eq!(granted("ann", 499), 0);
        assert_eq!(granted("ann", 1_000), 2);
        assert_eq!(granted("ann", 60_000), 3);
    }
}
