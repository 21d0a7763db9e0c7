//! The bonus round: given letters, picked letters and a hidden prize.

use super::{Event, Letter, Phase, Refusal, Show};
use crate::show::Picks;

const CONSONANT_PICKS: usize = 3;
const VOWEL_PICKS: usize = 1;

impl Show {
    /// Whether the leader may add these letters to their picks, or why not.
    pub fn check_picks(&self, letters: &[Letter]) -> Result<(), Refusal> {
        self.expect(Phase::Picking)?;
        for (index, &letter) in letters.iter().enumerate() {
            if !self.setup.keys.contains(&letter) {
                return Err(Refusal::NoSuchKey(letter));
            }
            if self.is_used(letter) || letters[..index].contains(&letter) {
                return Err(Refusal::AlreadyPicked(letter));
            }
        }
        let fits = |vowels| self.count(letters, vowels) <= self.wanted(vowels);
        let sound = !letters.is_empty() && fits(true) && fits(false);
        sound.then_some(()).ok_or_else(|| self.untimely())
    }

    /// Whether a letter has been called, given or picked for this puzzle.
    pub fn is_used(&self, letter: Letter) -> bool {
        self.current.board.has_tried(letter)
            || self.current.picks.contains(&letter)
    }

    /// The picks still to be made.
    pub fn picks_wanted(&self) -> Picks {
        Picks { consonants: self.wanted(false), vowels: self.wanted(true) }
    }

    pub(super) fn seal(&mut self, prize: usize) -> Result<(), Refusal> {
        self.expect(Phase::Sealing)?;
        let prize =
            self.settings().prizes.get(prize).ok_or(Refusal::NotNow)?;
        self.current.prize = Some(*prize);
        let letters = self.setup.given.clone();
        for &letter in &letters {
            self.turn_letter(letter);
        }
        self.events.push(Event::Given { seat: self.seat, letters });
        self.phase = Phase::Picking;
        if self.current.board.is_solved() {
            self.win_puzzle()
        } else {
            self.turn_picks_if_complete()
        }
        Ok(())
    }

    pub(super) fn pick(&mut self, letters: &[Letter]) -> Result<(), Refusal> {
        self.check_picks(letters)?;
        self.current.picks.extend(letters);
        self.turn_picks_if_complete();
        Ok(())
    }

    /// Turns the picks together, so that none can be chosen from another.
    pub(super) fn turn_picks(&mut self) {
        let letters = std::mem::take(&mut self.current.picks);
        let turned = letters.iter().map(|&l| self.turn_letter(l)).sum();
        if !letters.is_empty() {
            self.events.push(Event::Picked { seat: self.seat, letters });
            self.events.push(Event::Turned(turned));
        }
        self.phase = Phase::Guessing;
        if self.current.board.is_solved() {
            self.win_puzzle();
        }
    }

    fn turn_picks_if_complete(&mut self) {
        if self.wanted(true) + self.wanted(false) == 0 {
            self.turn_picks();
        }
    }

    /// How many more vowels, or else consonants, are to be picked. A small
    /// alphabet may not have enough.
    fn wanted(&self, vowels: bool) -> usize {
        let allowed = if vowels { VOWEL_PICKS } else { CONSONANT_PICKS };
        let mut unused = self.setup.keys.clone();
        unused.retain(|&key| !self.is_used(key));
        let left = allowed - self.count(&self.current.picks, vowels);
        left.min(self.count(&unused, vowels))
    }

    fn count(&self, letters: &[Letter], vowels: bool) -> usize {
        letters.iter().filter(|&&l| self.is_vowel(l) == vowels).count()
    }
}
