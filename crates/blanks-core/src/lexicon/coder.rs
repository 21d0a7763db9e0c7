//! Turns characters into codes.

use super::Code;
use crate::alphabet::{Letter, Lettering, MAX_LETTERS};

/// Numbers letters as they are met, asking the lettering once a character.
pub struct Coder {
    pub lettering: Lettering,
    pub letters: Vec<Letter>,
    ascii: [Option<Code>; 128],
    /// The codes of the bytes that are letters, with an ASCII lower case.
    /// Any other byte has a mark's.
    plain: [Code; 256],
    others: foldhash::HashMap<char, Code>,
}

impl Coder {
    pub fn new(lettering: Lettering) -> Self {
        let (letters, others) = Default::default();
        Self {
            lettering,
            letters,
            ascii: [None; 128],
            plain: [Code::SPACE; 256],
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
        let known = match self.ascii.get(c as usize) {
            Some(code) => *code,
            None => self.others.get(&c).copied(),
        };
        known.or_else(|| self.learn(c))
    }

    /// Appends the codes of a text that is all ASCII letters met before, as
    /// most entries are. Gives `false` for any other.
    #[inline]
    pub fn extend_plainly(&self, text: &str, codes: &mut Vec<Code>) -> bool {
        let (start, mut all_bits) = (codes.len(), 0);
        codes.extend(text.bytes().map(|byte| {
            let code = self.plain[usize::from(byte)];
            all_bits |= code.0;
            code
        }));
        let is_plain = Code(all_bits).letter().is_some();
        if !is_plain {
            codes.truncate(start);
        }
        is_plain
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
            self.plain[c as usize] = code;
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
            self.plain = self
                .plain
                .map(|code| if kept(&code) { code } else { Code::SPACE });
            self.others.retain(|_, code| kept(code));
        }
    }
}
