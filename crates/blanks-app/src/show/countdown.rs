//! The clock that the core lacks: how much of the current wait is left.

use std::time::Duration;

use blanks_core::show::Due;

/// Times one wait after another, leaving out any pause. Each `now` is the
/// platform's uptime.
#[derive(Debug, Default)]
pub struct Countdown {
    due: Option<Due>,
    /// What had passed of this wait when it was last followed.
    spent: Duration,
    /// When that was, unless the show is paused.
    running_since: Option<Duration>,
}

impl Countdown {
    /// Keeps up with a show. Call it after every change.
    pub fn follow(&mut self, due: Option<Due>, paused: bool, now: Duration) {
        let same_wait = due.map(|due| due.id) == self.due.map(|due| due.id);
        let spent = if same_wait { self.spent(now) } else { Duration::ZERO };
        *self = Self { due, spent, running_since: (!paused).then_some(now) };
    }

    /// What is left of the wait, if there is one.
    pub fn left(&self, now: Duration) -> Option<Duration> {
        let whole = Duration::from_millis(self.due?.after_ms);
        Some(whole.saturating_sub(self.spent(now)))
    }

    fn spent(&self, now: Duration) -> Duration {
        self.spent
            + self
                .running_since
                .map_or(Duration::ZERO, |it| now.saturating_sub(it))
    }
}

#[cfg(test)]
mod tests {
    use blanks_core::show::Step;

    use super::*;

    #[test]
    fn a_pause_is_not_counted_and_a_new_wait_starts_afresh() {
        let wait = |id| Some(Due { id, step: Step::TimeUp, after_ms: 30_000 });
        let at = Duration::from_secs;
        let mut clock = Countdown::default();
        clock.follow(wait(1), false, at(0));
        clock.follow(wait(1), true, at(10));
        clock.follow(wait(1), false, at(100));
        assert_eq!(clock.left(at(105)), Some(Duration::from_secs(15)));
        assert_eq!(clock.left(at(500)), Some(Duration::ZERO));
        clock.follow(wait(2), false, at(500));
        assert_eq!(clock.left(at(500)), Some(Duration::from_secs(30)));
    }
}
