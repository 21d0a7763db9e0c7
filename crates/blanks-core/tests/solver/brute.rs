//! The game by its definition: every letter tried, and nothing pruned.

use std::collections::{BTreeMap, BTreeSet};

/// The words by their reply to a letter, each with whether it is a miss.
pub fn families(words: &[String], letter: char) -> Vec<(Vec<String>, bool)> {
    let mut families = BTreeMap::<Vec<bool>, Vec<String>>::new();
    for word in words {
        let reply = word.chars().map(|c| c == letter).collect();
        families.entry(reply).or_default().push(word.clone());
    }
    let family = |(reply, words): (Vec<_>, _)| (words, !reply.contains(&true));
    families.into_iter().map(family).collect()
}

/// The letters that tell some of the words from the others.
pub fn telling(words: &[String]) -> Vec<char> {
    let letters = BTreeSet::from_iter(words.iter().flat_map(|w| w.chars()));
    letters.into_iter().filter(|&c| families(words, c).len() > 1).collect()
}

/// The most words that can be found before this many misses.
pub fn wins(words: &[String], left: u32) -> usize {
    if left == 0 {
        return 0;
    }
    let after = |letter| wins_after(words, letter, left);
    telling(words).into_iter().map(after).max().unwrap_or(words.len())
}

pub fn wins_after(words: &[String], letter: char, left: u32) -> usize {
    let families = families(words, letter).into_iter();
    families.map(|(words, miss)| wins(&words, left - u32::from(miss))).sum()
}

/// The fewest misses, added up over every word as the secret.
pub fn misses(words: &[String]) -> usize {
    let after = |letter| misses_after(words, letter);
    telling(words).into_iter().map(after).min().unwrap_or(0)
}

pub fn misses_after(words: &[String], letter: char) -> usize {
    let families = families(words, letter).into_iter();
    families.map(|(w, miss)| misses(&w) + usize::from(miss) * w.len()).sum()
}
