//! Spelling a word: what counts as a try, and what a wrong one keeps.

use super::Dealer;
use crate::alphabet::graphemes;
use crate::board::{Cell, Found};
use crate::game::{Move, Refusal};
use crate::lexicon::MAX_ENTRY_CHARS;
use crate::secret::Secret;

impl Dealer {
    /// A try of the wrong length counts, since a dropped or doubled letter is
    /// the commonest misspelling. A lone letter is a Hangman player's habit.
    pub(super) fn check_spelling(&self, text: &str) -> Result<(), Refusal> {
        let letters = self.setup.letters(text);
        let (typed, wanted) =
            (letters.len(), self.game.board().letter_count());
        self.check_script(&letters)?;
        if text.chars().count() > MAX_ENTRY_CHARS {
            Err(Refusal::WrongLength { typed, wanted })
        } else if typed < wanted.min(2) && !self.setup.is_answered_by(text) {
            Err(Refusal::OnlyALetter)
        } else {
            Ok(())
        }
    }

    /// No refusal may tell anything of the answer, not even its length.
    pub(super) fn check_dictation(&self, text: &str) -> Result<(), Refusal> {
        self.check_script(&self.setup.letters(text))?;
        let is_too_long = text.chars().count() > MAX_ENTRY_CHARS;
        if is_too_long { Err(Refusal::TooLong) } else { Ok(()) }
    }

    /// A wrong try, with the hidden cells that it had right. It never fills
    /// the last blank, since only the right answer wins. If all its letters
    /// are right it keeps none, as that blank would point at the wrong place.
    pub(super) fn misspelling(&self, text: &str, secret: &Secret) -> Move {
        let (lettering, board) = (self.setup.lettering, self.game.board());
        let typed =
            graphemes(text).filter(|it| lettering.letter(it).is_some());
        let wanted = secret.hidden_on(&secret.opening());
        let is_same =
            |typed: &&str, cell: &Found| lettering.spells(typed, &cell.text);
        let mut found = agreeing(&Vec::from_iter(typed), &wanted, is_same);
        found.retain(|it| board.cells()[it.place] == Cell::Blank);
        found.truncate(board.blanks() - 1);
        if lettering.spells(text, &self.setup.secret) {
            found.clear();
        }
        Move::Misspelling { text: self.setup.recorded(text), found }
    }
}

/// The wanted cells that a try has right: place by place if it is as long,
/// and otherwise as far as its beginning and its end are right.
fn agreeing<T>(
    typed: &[T],
    wanted: &[Found],
    is_same: impl Fn(&T, &Found) -> bool,
) -> Vec<Found> {
    let agree = |(typed, cell): &(&T, &Found)| is_same(typed, cell);
    let pairs = typed.iter().zip(wanted);
    if typed.len() == wanted.len() {
        return pairs.filter(agree).map(|it| it.1.clone()).collect();
    }
    let head = pairs.take_while(agree).count();
    let rest = typed[head..].iter().rev().zip(wanted[head..].iter().rev());
    let tail = rest.take_while(agree).count();
    [&wanted[..head], &wanted[wanted.len() - tail..]].concat()
}
