//! What a finished homework hands in: a short code, and a longer receipt.
//!
//! A code is written in the 23 characters of a room's code. Each of its first
//! characters holds the marks of four words, and its last four are checks.
//! Since 23 is prime, they catch any one wrong character, and any two
//! neighbours swapped. Both parts are shifted by the homework's own words and
//! steps, so another's code passes once in 280,000 tries.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::lesson::Plan;
use crate::records::Steps;
use crate::room::CODE_CHARACTERS;
use crate::seal::checksum;

const BASE: usize = CODE_CHARACTERS.len();

/// How many words' marks one character holds.
const MARKS_EACH: usize = 4;

/// The characters in a group, and the fewest that hold marks.
const GROUP: usize = 4;

/// Each check weighs the characters by the powers of one of these.
const ROOTS: [usize; 4] = [5, 7, 10, 11];

/// Writes and reads the codes of one homework.
pub struct Cipher {
    words: usize,
    /// What is added to each character.
    shifts: Vec<usize>,
}

/// All that is handed in besides the code. Sealed, it is part of a format.
#[derive(Default, Serialize, Deserialize)]
pub struct Receipt {
    pub code: String,
    pub name: String,
    /// What tells it from the work of another child of that name.
    #[serde(default)]
    pub token: Option<String>,
    /// When the work was finished.
    pub day: Option<Date>,
    /// The wrong answers to each word, by its place.
    pub typed: Vec<(usize, Vec<String>)>,
}

impl Cipher {
    pub fn of(plan: &Plan, steps: Steps) -> Self {
        let words =
            plan.set().iter().map(|it| it.lettering.caseless(&it.secret));
        let seed =
            format!("{}\n{}", steps.name(), Vec::from_iter(words).join("\n"));
        let words = plan.set().len();
        let length = words.div_ceil(MARKS_EACH).max(GROUP) + ROOTS.len();
        // A checksum is linear, so each is squared before the next is taken.
        let next =
            |last: &u32| Some(checksum(&u64::from(*last).pow(2).to_string()));
        let shifts = std::iter::successors(Some(checksum(&seed)), next);
        Self {
            words,
            shifts: shifts.take(length).map(|it| it as usize % BASE).collect(),
        }
    }

    /// The code that says which words were known, in groups of four.
    pub fn write(&self, known: &[bool]) -> String {
        let bit = |word| {
            usize::from(word < self.words && known.get(word) == Some(&true))
        };
        let digit = |place: usize| {
            (0..MARKS_EACH).map(|it| bit(place * MARKS_EACH + it) << it).sum()
        };
        let mut digits: Vec<usize> =
            (0..self.shifts.len() - ROOTS.len()).map(digit).collect();
        let check = |root| {
            digits.iter().fold(0, |sum, digit| (sum + digit) * root % BASE)
        };
        digits.extend(ROOTS.map(check));
        let shifted = digits
            .iter()
            .zip(&self.shifts)
            .map(|(it, by)| char::from(CODE_CHARACTERS[(it + by) % BASE]));
        let groups = Vec::from_iter(shifted)
            .chunks(GROUP)
            .map(String::from_iter)
            .collect::<Vec<_>>();
        groups.join("-")
    }

    /// Which words a code says were known, if it is one of this homework's.
    /// Case, spaces and hyphens make no difference.
    pub fn read(&self, typed: &str) -> Option<Vec<bool>> {
        let code = bare(typed);
        let digit = |(c, by): (u8, &usize)| {
            let shifted = CODE_CHARACTERS.iter().position(|&it| it == c)?;
            Some((shifted + BASE - by) % BASE)
        };
        let digits: Vec<_> = code
            .bytes()
            .zip(&self.shifts)
            .map(digit)
            .collect::<Option<_>>()?;
        let is_known = |word: usize| {
            Some(
                digits.get(word / MARKS_EACH)? >> (word % MARKS_EACH) & 1 == 1,
            )
        };
        let known: Vec<_> =
            (0..self.words).map(is_known).collect::<Option<_>>()?;
        (bare(&self.write(&known)) == code).then_some(known)
    }
}

fn bare(code: &str) -> String {
    code.chars()
        .filter(|c| c.is_alphanumeric())
        .map(|c| c.to_ascii_uppercase())
        .collect()
}

#[cfg(test)]
mod tests {
    use blanks_core::alphabet::{Alphabet, Lettering};
    use blanks_core::dealer::{Setup, Style};

    use super::*;

    fn cipher(first: usize, words: usize, steps: Steps) -> Cipher {
        let keys = Alphabet::new(Lettering::default(), []);
        let word = |it| {
            Setup::typed(&format!("w{it}"), &keys, Style::default()).unwrap()
        };
        let words = (first..first + words).map(word).collect();
        Cipher::of(&Plan { words, ..Plan::default() }, steps)
    }

    #[test]
    fn a_code_that_is_already_in_a_book_is_still_read() {
        let known = Vec::from_iter((0..10).map(|it| it % 3 != 1));
        assert_eq!(cipher(0, 10, Steps::All).write(&known), "6FM6-FTDD");
    }

    #[test]
    fn a_code_reads_back_and_no_slip_of_the_pen_does() {
        for (words, length) in [(1, 8), (10, 8), (16, 8), (20, 9), (200, 54)] {
            let cipher = cipher(0, words, Steps::All);
            let known = Vec::from_iter((0..words).map(|it| it % 3 != 1));
            let code = cipher.write(&known);
            assert_eq!(cipher.read(&code.to_lowercase()), Some(known));
            let code = bare(&code).into_bytes();
            assert_eq!(code.len(), length);
            let passes = |it: &[u8]| {
                *it != code
                    && cipher.read(str::from_utf8(it).unwrap()).is_some()
            };
            for place in 0..length {
                let (before, after) = (&code[..place], &code[place + 1..]);
                let mut swapped = code.clone();
                swapped.swap(place, (place + 1).min(length - 1));
                assert!(
                    !passes(&swapped) && !passes(&[before, after].concat())
                );
                for &c in CODE_CHARACTERS {
                    assert!(!passes(&[before, &[c], after].concat()));
                    assert!(!passes(&[before, &[c], &code[place..]].concat()));
                }
            }
        }
    }

    #[test]
    fn another_lists_code_or_another_steps_does_not_pass() {
        let code = cipher(0, 10, Steps::All).write(&[true; 10]);
        assert_eq!(cipher(0, 10, Steps::Test).read(&code), None);
        assert!(
            (1..500)
                .all(|it| cipher(it, 10, Steps::All).read(&code).is_none())
        );
    }

    #[test]
    fn the_codes_that_children_hold_stay_the_same() {
        assert_eq!(cipher(0, 10, Steps::All).write(&[true; 10]), "9RM6-NT9C");
    }
}
