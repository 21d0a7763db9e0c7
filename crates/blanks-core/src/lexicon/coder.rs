//! Turns characters into codes.

use super::Code;
use super::window::WIDTH;
use crate::alphabet::{Alphabet, Letter, Lettering, MAX_LETTERS, bases};

/// Numbers letters as they are met, asking the lettering once a character.
#[derive(Clone, Debug)]
pub struct Coder {
    pub lettering: Lettering,
    pub letters: Vec<Letter>,
    ascii: [Option<Code>; 128],
    /// The bytes that have been met as letters, with an ASCII lower case.
    plain: [bool; 256],
    others: foldhash::HashMap<char, Code>,
}

impl Coder {
    pub fn new(lettering: Lettering) -> Self {
        let (letters, others) = Default::default();
        Self {
            lettering,
            letters,
            ascii: [None; 128],
            plain: [false; 256],
            others,
        }
    }

    pub fn len(&self) -> usize {
        self.letters.len()
    }

    /// The code of a cell that begins with `c`; `None` if the alphabet is
    /// full.
    #[inline]
    pub fn code(&mut self, c: char) -> Option<Code> {
        self.known(c).or_else(|| self.learn(c))
    }

    #[inline]
    fn known(&self, c: char) -> Option<Code> {
        match self.ascii.get(c as usize) {
            Some(code) => *code,
            None => self.others.get(&c).copied(),
        }
    }

    /// Appends the codes of a text whose cells have all been met.
    #[inline]
    pub fn extend(&self, text: &str, codes: &mut Vec<Code>) {
        let code = |c| self.known(c).expect("the builder coded every cell");
        if text.is_ascii() {
            codes.extend(text.bytes().map(|byte| code(byte.into())));
        } else {
            codes.extend(bases(text).map(code));
        }
    }

    /// Whether a text is all ASCII letters met before, as most entries are.
    #[inline]
    pub fn is_plain(&self, text: &str) -> bool {
        text.bytes().all(|byte| self.plain[usize::from(byte)])
    }

    /// How many such letters begin these bytes.
    #[inline]
    pub fn plain_start(&self, window: &[u8; WIDTH]) -> usize {
        let add = |bits: u32, &byte: &u8| {
            bits << 1 | u32::from(self.plain[usize::from(byte)])
        };
        window.iter().rfold(0, add).trailing_ones() as usize
    }

    /// Numbers the letters alphabetically instead, and gives that alphabet.
    pub fn sort(&mut self) -> Alphabet {
        let alphabet = Alphabet::new(self.lettering, self.letters.clone());
        let codes = self.ascii.iter_mut().flatten();
        for code in codes.chain(self.others.values_mut()) {
            if let Some(met) = code.letter() {
                let rank = alphabet.index_of(self.letters[usize::from(met)]);
                *code = Code::of_letter(rank.unwrap_or(0) as u8);
            }
        }
        self.letters = alphabet.letters().to_vec();
        alphabet
    }

    #[cold]
    fn learn(&mut self, c: char) -> Option<Code> {
        let code = match self.lettering.letter_of(c) {
            Some(letter) => Code::of_letter(self.number(letter)?),
            None => Code::of_mark(c),
        };
        match self.ascii.get_mut(c as usize) {
            Some(slot) => *slot = Some(code),
            None => drop(self.others.insert(c, code)),
        }
        let text = c.to_string();
        if c.is_ascii_alphabetic() && self.lettering.caseless(&text).is_ascii()
        {
            self.plain[c as usize] = code.letter().is_some();
        }
        Some(code)
    }

    fn number(&mut self, letter: Letter) -> Option<u8> {
        let known = self.letters.iter().position(|&other| other == letter);
        if known.is_none() && self.len() < MAX_LETTERS {
            self.letters.push(letter);
            return u8::try_from(self.len() - 1).ok();
        }
        u8::try_from(known?).ok()
    }

    /// Forgets the letters that only a rejected entry used.
    pub fn truncate(&mut self, len: usize) {
        if len < self.len() {
            let kept = |code: &Code| {
                code.letter().is_none_or(|i| usize::from(i) < len)
            };
            self.letters.truncate(len);
            self.ascii = self.ascii.map(|code| code.filter(kept));
            for (is_plain, code) in self.plain.iter_mut().zip(self.ascii) {
                *is_plain &= code.is_some();
            }
            self.others.retain(|_, code| kept(code));
        }
    }
}
