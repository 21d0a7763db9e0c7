//! A main round: spins, consonants, vowels and the final spin.

use super::{Event, Letter, Money, Phase, Refusal, Show, Stage};
use crate::show::Wedge;

impl Show {
    /// The wheel as it stands in this round.
    pub fn wheel(&self) -> Vec<Wedge> {
        let round = |stage: &Stage| match *stage {
            Stage::Round(index) => Some(index),
            _ => None,
        };
        let latest = self.stages.iter().rev().find_map(round);
        self.settings().wheel_in(latest.unwrap_or(0))
    }

    /// What a vowel costs. They become free when nothing else is left and
    /// everyone has had a turn at that, or a penniless table would be stuck.
    pub fn vowel_price(&self) -> Money {
        let stuck = self.current.idle_turns >= self.totals.len();
        let free = stuck || self.final_value.is_some();
        if free { 0 } else { self.settings().vowel_price }
    }

    /// Whether the seat to play may spin, or why not.
    pub fn check_spin(&self) -> Result<(), Refusal> {
        self.expect(Phase::Choosing)?;
        self.hides_a_consonant().then_some(()).ok_or(Refusal::OnlyVowels)
    }

    /// Whether the seat to play may call a letter, or why not. A repeated
    /// letter is allowed, and costs the turn.
    pub fn check_call(&self, letter: Letter) -> Result<(), Refusal> {
        let price = self.vowel_price();
        match (self.phase, self.is_vowel(letter)) {
            _ if !self.setup.keys.contains(&letter) => {
                Err(Refusal::NoSuchKey(letter))
            }
            (Phase::FinalLetter, _) | (Phase::Spun(_), false) => Ok(()),
            (Phase::Choosing, false) => {
                self.check_spin().and(Err(Refusal::SpinFirst))
            }
            (Phase::Choosing, true) if !self.hides_a_vowel() => {
                Err(Refusal::NoVowels)
            }
            (Phase::Choosing, true) => (self.current.money[self.seat]
                >= price)
                .then_some(())
                .ok_or(Refusal::CannotAfford(price)),
            _ => Err(self.untimely()),
        }
    }

    pub fn hides_a_vowel(&self) -> bool {
        self.hidden().iter().any(|found| self.is_vowel(found.letter))
    }

    pub fn hides_a_consonant(&self) -> bool {
        self.hidden().iter().any(|found| !self.is_vowel(found.letter))
    }

    pub(super) fn begin_round(&mut self, turn: usize) {
        self.seat = turn % self.totals.len();
        self.phase = match self.final_value {
            Some(_) => Phase::FinalLetter,
            None => Phase::Choosing,
        };
        if self.setup.keys.iter().any(|&key| self.is_vowel(key)) {
            self.note_if_exhausted(true);
        }
        self.note_if_exhausted(false);
    }

    pub(super) fn spin(&mut self, index: usize) -> Result<(), Refusal> {
        self.check_spin()?;
        let wedge = *self.wheel().get(index).ok_or(Refusal::NotNow)?;
        self.current.spin = Some((index, self.moves.len()));
        let lost = match wedge {
            Wedge::Bankrupt => {
                std::mem::take(&mut self.current.money[self.seat])
            }
            _ => 0,
        };
        self.events.push(Event::Spun { seat: self.seat, wedge, lost });
        match wedge.cash() {
            Some(value) => self.phase = Phase::Spun(value),
            None => self.pass_turn(),
        }
        Ok(())
    }

    pub(super) fn final_spin(&mut self, index: usize) -> Result<(), Refusal> {
        if self.phase != Phase::Choosing {
            return Err(Refusal::NotNow);
        }
        let cash = self.wheel().get(index).and_then(|wedge| wedge.cash());
        let extra = self.settings().final_spin_extra;
        let value = cash.ok_or(Refusal::NotNow)? + extra;
        self.current.spin = Some((index, self.moves.len()));
        self.final_value = Some(value);
        self.events.push(Event::FinalSpin { value });
        self.phase = Phase::FinalLetter;
        Ok(())
    }

    pub(super) fn call(&mut self, letter: Letter) -> Result<(), Refusal> {
        self.check_call(letter)?;
        let value = self.charge_for(letter);
        if self.current.board.has_tried(letter) {
            self.events.push(Event::Repeated(letter));
            self.pass_turn();
            return Ok(());
        }
        match self.turn_letter(letter) {
            0 => {
                self.events.push(Event::Absent(letter));
                self.pass_turn();
            }
            count => self.reward(letter, count, value * count as Money),
        }
        Ok(())
    }

    pub(super) fn pass_turn(&mut self) {
        self.seat = (self.seat + 1) % self.totals.len();
        if self.final_value.is_some() {
            self.phase = Phase::FinalLetter;
            return;
        }
        self.phase = Phase::Choosing;
        let price = self.vowel_price();
        self.current.idle_turns += usize::from(!self.hides_a_consonant());
        if self.vowel_price() < price {
            self.events.push(Event::FreeVowels);
        }
    }

    /// Takes the price of a letter, and gives what each of its cells pays.
    fn charge_for(&mut self, letter: Letter) -> Money {
        let (seat, price) = (self.seat, self.vowel_price());
        let is_vowel = self.is_vowel(letter);
        if is_vowel && price > 0 {
            self.current.money[seat] -= price;
            self.events.push(Event::Bought { seat, letter, price });
        } else {
            self.events.push(Event::Called { seat, letter });
        }
        match self.phase {
            Phase::Spun(value) => value,
            _ => self.final_value.filter(|_| !is_vowel).unwrap_or(0),
        }
    }

    fn reward(&mut self, letter: Letter, count: usize, paid: Money) {
        self.current.money[self.seat] += paid;
        self.events.push(Event::Found { letter, count, paid });
        if self.current.board.is_solved() {
            return self.win_puzzle();
        }
        self.note_if_exhausted(self.is_vowel(letter));
        self.phase = match self.final_value {
            Some(_) => Phase::FinalAnswer,
            None => Phase::Choosing,
        };
    }

    /// Says so if the vowels, or else the consonants, are all on the board.
    fn note_if_exhausted(&mut self, vowels: bool) {
        if vowels && !self.hides_a_vowel() {
            self.events.push(Event::NoVowels);
        } else if !vowels && !self.hides_a_consonant() {
            self.events.push(Event::OnlyVowels);
        }
    }
}
