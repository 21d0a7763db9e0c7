//! Skipping to the next person's move, with a summary of what was missed.

use super::{Event, Phase, Referee, Refusal};
use crate::show::Cue;

/// So few events are told just as they happened.
const FEW: usize = 3;

impl Referee {
    /// Whether a person is watching while only computers may act.
    pub(super) fn may_hurry(&self) -> bool {
        let is_playing =
            !matches!(self.show.phase, Phase::Interval | Phase::Over);
        let has_people =
            (0..self.show.totals.len()).any(|it| self.is_person(it));
        is_playing && has_people && !self.paused && !self.awaits_a_person()
    }

    pub(super) fn hurry(&mut self) -> Result<(), Refusal> {
        if self.unheard.is_none() && !self.may_hurry() {
            return Err(Refusal::NotNow);
        }
        self.unheard.get_or_insert_default();
        self.turn += 1;
        Ok(())
    }

    /// Whether it is a person's turn, or they are about to have the envelope.
    pub(super) fn awaits_a_person(&self) -> bool {
        match self.show.phase {
            Phase::Revealing => self.person_may_buzz(),
            Phase::Interval | Phase::Over => false,
            _ => self.is_person(self.show.seat),
        }
    }

    /// Ends any hurry, and says what happened in it.
    pub(super) fn sum_up(&mut self) {
        let Some(mut events) = self.unheard.take() else { return };
        if events.len() > FEW {
            events = self.summary(&events);
        }
        events.into_iter().for_each(|event| self.announce(event));
    }

    /// How each puzzle ended, and then who called what in the one that is up.
    fn summary(&self, events: &[Event]) -> Vec<Event> {
        let is_ending =
            |it: &Event| matches!(it.cue(), Cue::Solved | Cue::Unsolved);
        let now = events.iter().rposition(is_ending).map_or(0, |it| it + 1);
        let (earlier, latest) = events.split_at(now);
        let is_news = |it: &&Event| {
            matches!(it.cue(), Cue::Puzzle | Cue::Winner)
                || matches!(it, Event::Lot { .. } | Event::Evening(_))
        };
        let endings = earlier.iter().filter(|it| is_ending(it));
        let mut told = Vec::from_iter(
            endings.chain(latest.iter().filter(is_news)).cloned(),
        );
        told.extend(
            (0..self.show.totals.len())
                .filter_map(|it| self.calls_of(it, latest)),
        );
        if told.is_empty() {
            events[events.len() - FEW..].to_vec()
        } else {
            told
        }
    }

    fn calls_of(&self, caller: usize, events: &[Event]) -> Option<Event> {
        let called = |event: &Event| match *event {
            Event::Called { seat, letter }
            | Event::Bought { seat, letter, .. } => {
                (seat == caller).then_some(letter)
            }
            _ => None,
        };
        let letters = Vec::from_iter(events.iter().filter_map(called));
        let (seat, amount) = (caller, self.show.current.money[caller]);
        (!letters.is_empty()).then_some(Event::Meanwhile {
            seat,
            letters,
            amount,
        })
    }
}
