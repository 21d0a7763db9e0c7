//! Which words suit a puzzle's category, going by the lists' own puzzles.

use foldhash::HashMap;

use super::classes::Class;
use super::grammar::Grammar;
use super::reading::Puzzle;
use super::slot::{Choice, Filling, Slot};
use super::vocabulary::{Vocabulary, WordId};
use crate::alphabet::Lettering;

/// How many uses it takes to believe that a category favours a word,
const STEM_DOUBT: f32 = 0.2;
/// and a class of words.
const CLASS_DOUBT: f32 = 4.0;
/// A phrase's words repeat each other's evidence, so each lift counts only
/// to this power.
const SAY: f32 = 0.5;

/// Something about a word of a phrase that a category may favour.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Trait {
    /// The word, with any ending.
    Stem(WordId),
    /// Its class, and whether it comes first and last.
    Class(Class, bool, bool),
}

/// How often some puzzles show each trait.
#[derive(Default)]
struct Tally {
    /// The category as it was first written.
    name: String,
    traits: HashMap<Trait, f32>,
    words: f32,
}

/// What the puzzles of each category are like.
#[derive(Default)]
pub struct Categories {
    all: Tally,
    by_key: HashMap<String, Tally>,
}

impl Categories {
    /// Counts the traits of some puzzles.
    pub(super) fn learn(
        puzzles: &[Puzzle],
        vocabulary: &Vocabulary,
        grammar: &Grammar,
    ) -> Self {
        let Self { mut all, mut by_key } = Self::default();
        for Puzzle { category, words } in puzzles {
            let named =
                || Tally { name: category.clone(), ..Tally::default() };
            let own = by_key.entry(key(category)).or_insert_with(named);
            for (place, &word) in words.iter().enumerate() {
                let word = Choice::new(
                    (Filling::Known(word), 1.0),
                    vocabulary,
                    grammar,
                );
                let traits = traits(&word, place, words.len(), grammar);
                own.add(traits.clone());
                all.add(traits);
            }
        }
        Self { all, by_key }
    }

    /// Whether any puzzle had this category.
    pub fn knows(&self, category: &str) -> bool {
        self.by_key.contains_key(&key(category))
    }

    /// The categories, in order.
    pub fn names(&self) -> Vec<&str> {
        let mut names =
            Vec::from_iter(self.by_key.values().map(|it| &*it.name));
        names.sort_unstable();
        names
    }

    /// Weighs a phrase's choices by how well they suit its category.
    pub(super) fn favour(
        &self,
        category: &str,
        slots: &mut [Slot],
        grammar: &Grammar,
    ) {
        let Some(own) = self.by_key.get(&key(category)) else { return };
        let length = slots.len();
        for (place, slot) in slots.iter_mut().enumerate() {
            for choice in slot.choices.iter_mut().filter(|c| c.is_one_word()) {
                for it in traits(choice, place, length, grammar) {
                    choice.weight *= f64::from(self.lift(own, it).powf(SAY));
                }
            }
        }
    }

    /// How many times more often than by chance a category shows a trait.
    fn lift(&self, own: &Tally, it: Trait) -> f32 {
        let doubt = match it {
            Trait::Stem(_) => STEM_DOUBT,
            Trait::Class(..) => CLASS_DOUBT,
        };
        let expected = self.all.count(it) * own.words / self.all.words;
        (own.count(it) + doubt) / (expected + doubt)
    }
}

impl Tally {
    fn add(&mut self, traits: impl Iterator<Item = Trait>) {
        traits.for_each(|it| *self.traits.entry(it).or_default() += 1.0);
        self.words += 1.0;
    }

    fn count(&self, it: Trait) -> f32 {
        self.traits.get(&it).copied().unwrap_or(0.0)
    }
}

/// The traits of the word at one place of a phrase of `length` words.
fn traits(
    word: &Choice,
    place: usize,
    length: usize,
    grammar: &Grammar,
) -> impl Iterator<Item = Trait> + Clone + use<> {
    let class = word.role.class;
    // A word with a class of its own would otherwise count twice.
    let stem = word.filling.id().filter(|_| !class.is_one_word());
    let stem = stem.map(|id| Trait::Stem(grammar.stem(id)));
    [Trait::Class(class, place == 0, place + 1 == length)]
        .into_iter()
        .chain(stem)
}

/// Equal for "Food & Drink" and "food and drink", and for "Thing" and
/// "Things".
fn key(category: &str) -> String {
    let category = Lettering::default().shown(category);
    let words = category.split(|c: char| !c.is_alphanumeric());
    let words = words.filter(|word| *word != "AND");
    words.map(|word| word.strip_suffix('S').unwrap_or(word)).collect()
}
