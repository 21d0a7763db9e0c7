//! A list's entries by length, as codes. A board needs only its own length, so
//! each is coded when it is first asked for.

use std::sync::OnceLock;

use super::coder::Coder;
use super::{Code, MAX_ENTRY_CHARS, Texts};

/// The entries of every length.
#[derive(Clone, Debug)]
pub struct Lengths {
    coder: Coder,
    /// Each entry's number of cells.
    cells: Vec<u8>,
    /// Each entry's place among those of its length.
    slots: OnceLock<Vec<u32>>,
    coded: Vec<OnceLock<Length>>,
}

/// The entries of one length.
#[derive(Clone, Debug)]
pub struct Length {
    /// Their numbers, in the list's order.
    pub ids: Vec<u32>,
    /// Their codes, end to end.
    pub codes: Vec<Code>,
}

impl Lengths {
    /// Needs a coder that has met every entry.
    pub fn new(coder: Coder, cells: Vec<u8>) -> Self {
        let coded = vec![OnceLock::new(); MAX_ENTRY_CHARS + 1];
        Self { coder, cells, slots: OnceLock::new(), coded }
    }

    /// The entries with this many cells, at most [`MAX_ENTRY_CHARS`].
    #[inline]
    pub fn get(&self, len: usize, texts: &Texts) -> &Length {
        self.coded[len].get_or_init(|| self.code(len, texts))
    }

    /// One entry's codes.
    #[inline]
    pub fn codes(&self, id: usize, texts: &Texts) -> &[Code] {
        let len = usize::from(self.cells[id]);
        let slot = self.slots.get_or_init(|| slots(&self.cells))[id] as usize;
        &self.get(len, texts).codes[slot * len..][..len]
    }

    fn code(&self, len: usize, texts: &Texts) -> Length {
        let all = (0..).zip(&self.cells);
        let same = all.filter(|&(_, &cells)| usize::from(cells) == len);
        let ids: Vec<u32> = same.map(|(id, _)| id).collect();
        let mut codes = Vec::with_capacity(ids.len() * len);
        for &id in &ids {
            let text = texts.get(id as usize).unwrap_or_default();
            self.coder.extend(text, &mut codes);
        }
        Length { ids, codes }
    }
}

fn slots(cells: &[u8]) -> Vec<u32> {
    let mut counts = [0; MAX_ENTRY_CHARS + 1];
    let next = |&len: &u8| {
        counts[usize::from(len)] += 1;
        counts[usize::from(len)] - 1
    };
    cells.iter().map(next).collect()
}
