//! One puzzle: which letters to give, so that it has a single answer.

use blanks_core::alphabet::{Lettering, graphemes};
use blanks_core::board::{Board, Cell};
use blanks_core::lexicon::answers;
use blanks_core::lexicon::{Code, Entry};
use rand::{Rng, RngExt};

use super::{MAX_GIVEN_PERCENT, Sheet};

/// An entry with some of its letters on show.
pub struct Puzzle<'a> {
    /// The answer, with its clue and category.
    pub entry: Entry<'a>,
    /// Its clue, with a gap wherever that holds the answer.
    pub clue: Option<String>,
    /// What the pupil sees. At least one cell is blank.
    pub board: Board,
    /// The answer, cell by cell.
    pub solved: Board,
    /// Other entries that fit however many letters are given.
    pub alternatives: Vec<Entry<'a>>,
}

/// Sets puzzles by one sheet's rules.
pub struct Setter<'s, 'a> {
    /// The share to give, and whether there is a word bank.
    pub sheet: &'s Sheet,
    /// How the list's letters are read.
    pub lettering: Lettering,
    /// The entries that a pupil might take for an answer.
    pub field: &'s [Entry<'a>],
}

impl<'a> Setter<'_, 'a> {
    /// Gives the sheet's share of an entry's letters, and then as few more
    /// as will tell it from the rest of the field.
    pub fn set(&self, entry: Entry<'a>, rng: &mut impl Rng) -> Puzzle<'a> {
        let secret = entry.secret();
        let mut rivals = Rivals::among(self.field, entry, self.lettering);
        let mut spare = spread(entry, rng);
        if self.is_unaided(entry) {
            // Nothing brings a word to mind like its first letter.
            let first = spare.iter().copied().min();
            spare.sort_by_key(|&place| Some(place) != first);
        }
        spare.remove(rivals.safest_blank(&spare));
        let share = self.share(entry).min(spare.len());
        let mut given: Vec<_> = spare.drain(..share).collect();
        given.iter().for_each(|&place| rivals.narrow(place));
        while let Some(place) = rivals.most_telling(&spare) {
            rivals.narrow(place);
            given.push(place);
        }
        let mut board = secret.opening();
        let mut letters = secret.hidden_on(&board);
        letters.retain(|found| given.contains(&found.place));
        board.reveal(&letters);
        if self.sheet.lower_case {
            board = in_lower_case(&board, self.lettering);
        }
        let solved = secret.solved();
        let alternatives = rivals.entries;
        let forms = answers(entry.text(), entry.written_otherwise());
        let clue = entry.clue().map(|it| self.lettering.blanked(it, &forms));
        Puzzle { entry, clue, board, solved, alternatives }
    }

    fn is_unaided(&self, entry: Entry) -> bool {
        !self.sheet.word_bank && entry.clue().is_none()
    }

    /// How many letters the chosen share comes to. Empty boxes alone would
    /// be no puzzle, so an unaided one gets a letter whatever the share.
    fn share(&self, entry: Entry) -> usize {
        let (usual, least) =
            if self.is_unaided(entry) { (50, 1) } else { (25, 0) };
        let percent = self.sheet.given_percent.unwrap_or(usual);
        let percent = usize::from(percent.min(MAX_GIVEN_PERCENT));
        ((entry.letter_count() * percent + 50) / 100).max(least)
    }
}

fn in_lower_case(board: &Board, lettering: Lettering) -> Board {
    let mut cells = board.cells().to_vec();
    let mut ends_a_word = true;
    for cell in cells.iter_mut().rev() {
        if let Cell::Letter { text, .. } = cell {
            *text = lettering.lowered(text, ends_a_word);
        }
        ends_a_word = matches!(cell, Cell::Space | Cell::Mark { .. });
    }
    Board::new(cells, Vec::new())
}

/// The places of an entry's letters, in an order whose every beginning is
/// spread evenly. A shuffle would leave some words of a phrase quite bare;
/// steps of the golden ratio round a circle never bunch.
fn spread(entry: Entry, rng: &mut impl Rng) -> Vec<usize> {
    const GOLDEN_STEP: u32 = 0x9e37_79b9;
    let start: u32 = rng.random();
    let is_letter = |&place: &usize| entry.codes()[place].letter().is_some();
    let mut places: Vec<_> =
        (0..entry.codes().len()).filter(is_letter).collect();
    places.sort_by_key(|&place| {
        GOLDEN_STEP.wrapping_mul(place as u32).wrapping_add(start)
    });
    places
}

/// The other entries that fit a puzzle so far.
struct Rivals<'a> {
    answer: Entry<'a>,
    solved: Board,
    lettering: Lettering,
    entries: Vec<Entry<'a>>,
}

impl<'a> Rivals<'a> {
    /// Those that neither the empty boxes nor the clue would rule out.
    fn among(
        field: &[Entry<'a>],
        answer: Entry<'a>,
        lettering: Lettering,
    ) -> Self {
        let fits = |other: &Entry| {
            other.codes().len() == answer.codes().len()
                && other.id() != answer.id()
                && shape(*other).eq(shape(answer))
                && answer.clue().is_none_or(|c| other.clue() == Some(c))
                && answer.category().is_none_or(|category| {
                    other.category().is_none_or(|theirs| theirs == category)
                })
        };
        let entries = field.iter().copied().filter(fits).collect();
        Self { answer, solved: answer.secret().solved(), lettering, entries }
    }

    /// Whether a rival would print something else in this box. Equal codes
    /// do not settle it: É prints unlike E, and कि unlike का.
    fn differs(&self, rival: Entry, place: usize) -> bool {
        rival.codes()[place] != self.answer.codes()[place]
            || graphemes(rival.text()).nth(place).is_none_or(|cell| {
                Cell::showing(cell, self.lettering)
                    != self.solved.cells()[place]
            })
    }

    /// The index of the place to keep blank whatever happens: the last of
    /// those where the fewest rivals have their only difference.
    fn safest_blank(&self, places: &[usize]) -> usize {
        let mut twins = vec![0; places.len()];
        for &rival in &self.entries {
            let mut differences =
                (0..places.len()).filter(|&i| self.differs(rival, places[i]));
            if let (Some(only), None) =
                (differences.next(), differences.next())
            {
                twins[only] += 1;
            }
        }
        (0..places.len()).rev().min_by_key(|&i| twins[i]).unwrap_or(0)
    }

    /// The place that would rule out the most rivals, if any rules one out.
    fn most_telling(&self, places: &[usize]) -> Option<usize> {
        let ruled_out = |place| {
            self.entries.iter().filter(|&&e| self.differs(e, place)).count()
        };
        let scores = places.iter().map(|&place| (ruled_out(place), place));
        let (most, place) = scores.max_by_key(|&(score, _)| score)?;
        (most > 0).then_some(place)
    }

    /// Drops the rivals that giving this place rules out.
    fn narrow(&mut self, place: usize) {
        let mut entries = std::mem::take(&mut self.entries);
        entries.retain(|&rival| !self.differs(rival, place));
        self.entries = entries;
    }
}

/// An entry's marks, with `None` for each of its letters.
fn shape(entry: Entry<'_>) -> impl Iterator<Item = Option<Code>> {
    entry.codes().iter().map(|&code| code.letter().is_none().then_some(code))
}
