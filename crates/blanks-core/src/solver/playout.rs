//! Playing a whole list, with the secrets that look alike sharing each turn.

use std::collections::BTreeMap;

use super::{Question, Solver, threads};
use crate::alphabet::Letter;
use crate::board::Board;
use crate::lexicon::{Code, Lexicon};

impl Solver {
    /// The misses made in finding each of `secrets`, playing on past the
    /// miss limit. The question's misses are those left at the start.
    /// `progress` hears how many secrets have just been finished. Once
    /// cancelled, every game ends where it stands.
    pub fn self_play(
        &self,
        secrets: &Lexicon,
        question: &Question,
        progress: impl Fn(usize) + Sync,
    ) -> Vec<u32> {
        if let Some(first) = secrets.entries().next() {
            // Any model is built now, before threads can queue for it.
            self.letter_chances(&first.secret().opening(), question.origin);
        }
        let guess = |board: &Board, alike: &[usize]| {
            let missed = board.missed().len() as u32;
            let misses_left =
                question.misses_left.map(|m| m.saturating_sub(missed));
            let question = Question { misses_left, ..question.clone() };
            let guess = (!board.is_solved()
                && !question.cancel.is_cancelled())
            .then(|| self.analyse(board, &question).guess)
            .flatten();
            if guess.is_none() {
                progress(alike.len());
            }
            guess
        };
        play_out(secrets, guess)
    }
}

/// Each secret's misses when `guess` plays. It is given a board and the
/// secrets that have reached it, and ends their games by returning `None`.
pub fn play_out(
    secrets: &Lexicon,
    guess: impl Fn(&Board, &[usize]) -> Option<Letter> + Sync,
) -> Vec<u32> {
    let marks = |code: Code| code.letter().is_none().then_some(code);
    let groups = alike(secrets, 0..secrets.len(), marks);
    let play = |ids: &Vec<usize>| {
        let opening = secrets.entry(ids[0]).secret().opening();
        play_on(secrets, (&opening, ids), &guess)
    };
    let mut misses = vec![0; secrets.len()];
    for (id, count) in threads::map(&groups, play).into_iter().flatten() {
        misses[id] = count;
    }
    misses
}

fn play_on(
    secrets: &Lexicon,
    (board, ids): (&Board, &[usize]),
    guess: &(impl Fn(&Board, &[usize]) -> Option<Letter> + Sync),
) -> Vec<(usize, u32)> {
    let Some(letter) = guess(board, ids) else {
        let misses = board.missed().len() as u32;
        return ids.iter().map(|&id| (id, misses)).collect();
    };
    let index = secrets.alphabet().index_of(letter);
    let guessed = index.map(|index| Code::of_letter(index as u8));
    let mut groups =
        alike(secrets, ids.iter().copied(), |c| Some(c) == guessed);
    if board.tells_forms_of(letter) {
        groups = groups
            .iter()
            .flat_map(|ids| by_form(secrets, ids, letter))
            .collect();
    }
    let play = |ids: &Vec<usize>| {
        let mut board = board.clone();
        board.record(letter, &secrets.entry(ids[0]).secret().find(letter));
        play_on(secrets, (&board, ids), guess)
    };
    threads::map(&groups, play).concat()
}

/// Groups the entries that are the same in what `seen` tells of each cell.
fn alike<T: Ord>(
    secrets: &Lexicon,
    ids: impl Iterator<Item = usize>,
    seen: impl Fn(Code) -> T,
) -> Vec<Vec<usize>> {
    let mut groups = BTreeMap::<Vec<T>, Vec<usize>>::new();
    for id in ids {
        let cells = secrets.entry(id).codes().iter().map(|&code| seen(code));
        groups.entry(cells.collect()).or_default().push(id);
    }
    groups.into_values().collect()
}

/// Groups entries by the syllables that a letter reveals.
fn by_form(
    secrets: &Lexicon,
    ids: &[usize],
    letter: Letter,
) -> Vec<Vec<usize>> {
    let mut groups = BTreeMap::<Vec<String>, Vec<usize>>::new();
    for &id in ids {
        let found = secrets.entry(id).secret().find(letter).into_iter();
        groups.entry(found.map(|it| it.text).collect()).or_default().push(id);
    }
    groups.into_values().collect()
}
