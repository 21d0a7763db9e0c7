//! Where a misspelling differs from its word.

use serde::Serialize;

use super::Lettering;
use super::marking::usual_form;
use super::text::graphemes;

/// A try and its answer, each in stretches that do and do not agree.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Difference {
    /// The try, in which what differs should not be there.
    pub typed: Vec<Stretch>,
    /// The answer, in which what differs was lacking.
    pub answer: Vec<Stretch>,
}

/// Part of a text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Stretch {
    /// Its characters.
    pub text: String,
    /// Whether the other text lacks them.
    pub differs: bool,
}

impl Lettering {
    /// The fewest characters by which a try differs from its answer. Case
    /// counts only where nothing else is wrong.
    pub fn difference(self, typed: &str, answer: &str) -> Difference {
        let is_shouted = !typed.contains(char::is_lowercase);
        let typed =
            if is_shouted { self.caseless(typed) } else { typed.into() };
        let cells = [&*typed, answer].map(|it| Vec::from_iter(graphemes(it)));
        let is_only_case = self.writes(&typed, answer);
        let plain = |cell: &&str| {
            let cell = String::from_iter(cell.chars().map(usual_form));
            if is_only_case {
                cell
            } else {
                self.loosened(&self.caseless(&cell))
            }
        };
        let [ours, theirs] =
            cells.each_ref().map(|it| Vec::from_iter(it.iter().map(plain)));
        let (in_typed, in_answer): (Vec<_>, Vec<_>) =
            common(&ours, &theirs).into_iter().unzip();
        Difference {
            typed: stretches(&cells[0], &in_typed),
            answer: stretches(&cells[1], &in_answer),
        }
    }
}

/// The places in each of a longest run of cells that both have in order.
fn common(ours: &[String], theirs: &[String]) -> Vec<(usize, usize)> {
    let mut longest = vec![vec![0; theirs.len() + 1]; ours.len() + 1];
    for i in (0..ours.len()).rev() {
        for j in (0..theirs.len()).rev() {
            let both =
                longest[i + 1][j + 1] + usize::from(ours[i] == theirs[j]);
            longest[i][j] = both.max(longest[i + 1][j]).max(longest[i][j + 1]);
        }
    }
    let (mut i, mut j, mut places) = (0, 0, Vec::new());
    while i < ours.len() && j < theirs.len() {
        if ours[i] == theirs[j] {
            places.push((i, j));
            (i, j) = (i + 1, j + 1);
        } else if longest[i + 1][j] >= longest[i][j + 1] {
            i += 1;
        } else {
            j += 1;
        }
    }
    places
}

fn stretches(cells: &[&str], agreeing: &[usize]) -> Vec<Stretch> {
    let marked = cells
        .iter()
        .enumerate()
        .map(|(at, &it)| (it, !agreeing.contains(&at)));
    let stretch = |run: &[(&str, bool)]| Stretch {
        text: run.iter().map(|it| it.0).collect(),
        differs: run[0].1,
    };
    Vec::from_iter(marked).chunk_by(|a, b| a.1 == b.1).map(stretch).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::alphabet::Accents;

    #[test]
    fn only_what_is_wrong_or_lacking_differs() {
        let strict = Lettering { language: None, accents: Accents::Strict };
        let marked = |it: Stretch| {
            if it.differs { format!("[{}]", it.text) } else { it.text }
        };
        for (typed, answer, wanted) in [
            ("RABIT", "rabbit", "rabit rab[b]it"),
            ("FREIND", "friend", "fr[e]ind fri[e]nd"),
            ("NIFE", "Knife", "nife [K]nife"),
            ("DONT", "don’t", "dont don[’]t"),
            ("CAFE", "café", "caf[e] caf[é]"),
            ("monday", "Monday", "[m]onday [M]onday"),
        ] {
            let Difference { typed, answer } =
                strict.difference(typed, answer);
            let both = [typed, answer]
                .map(|it| String::from_iter(it.into_iter().map(marked)));
            assert_eq!(both.join(" "), wanted);
        }
    }
}
