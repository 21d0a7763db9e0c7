//! The built-in lists.

use std::borrow::Cow;
use std::sync::LazyLock;

use blanks_core::alphabet::{Language, Lettering};
use blanks_core::corpus::Corpus;
use blanks_core::lexicon::{Admit, Draft, Lexicon, LexiconBuilder};
use serde::Serialize;

use crate::data::{self, Data, data};

/// What a pack's entries are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "types", ts(rename = "PackKind"))]
pub enum Kind {
    /// Everyday words to play, which outside English each have a clue.
    Words,
    /// Words on one subject, each with a clue.
    Theme,
    /// Phrases, each with a category.
    Phrases,
    /// The names of things, each with an emoji as its clue.
    Pictures,
    /// Words to count and search, each with its commonness.
    Dictionary,
    /// A list that schools teach, in weeks, with each word in a sentence.
    Spelling,
}

/// A list that is part of the program.
#[derive(Debug)]
pub struct Pack {
    /// What `--pack` calls it.
    pub name: &'static str,
    /// What people call it.
    pub title: &'static str,
    /// What its entries are.
    pub kind: Kind,
    code: &'static str,
    data: Data,
}

macro_rules! pack {
    ($kind:ident, $name:expr, $title:expr, $code:expr, $($path:expr),+) => {
        Pack {
            name: $name,
            title: $title,
            kind: Kind::$kind,
            code: $code,
            data: data!($($path),+),
        }
    };
}

macro_rules! theme {
    ($name:literal, $title:literal) => {
        pack!(Theme, $name, $title, "en", "themes/", $name, ".tsv")
    };
}

macro_rules! spelling {
    ($name:literal, $title:literal) => {
        pack!(Spelling, $name, $title, "en", "spelling/", $name, ".tsv")
    };
}

macro_rules! everyday {
    ($kind:ident, $folder:literal, $code:literal, $title:literal) => {
        pack!(
            $kind,
            concat!($folder, "-", $code),
            $title,
            $code,
            $folder,
            "/",
            $code,
            ".tsv"
        )
    };
}

macro_rules! pictures {
    ($code:literal, $language:literal) => {
        pack!(
            Pictures,
            concat!("pictures-", $code),
            concat!("Pictures in ", $language),
            $code,
            "pictures/",
            $code,
            ".tsv"
        )
    };
}

/// The default words to play.
pub static ENGLISH: Pack =
    pack!(Words, "english", "Everyday English", "en", "words.txt");

/// The default phrases to play.
pub static PHRASES: Pack =
    pack!(Phrases, "phrases", "Phrase puzzles", "en", "phrases.tsv");

/// The English dictionary behind match counts and the solver.
pub static DICTIONARY: Pack = pack!(
    Dictionary,
    "dictionary",
    "English dictionary",
    "en",
    "dictionary.txt"
);

static NAMES: Pack = pack!(Dictionary, "names", "Names", "en", "names.txt");

static MEANINGS: Data = data!("meanings.tsv");

/// How English is used. It comes with the dictionary, so whatever has that
/// has this.
pub static CORPUS: LazyLock<Corpus> =
    LazyLock::new(|| Corpus::new(data::corpus()));

static THEMES: &[Pack] = &[
    theme!("animals", "Animals"),
    theme!("birds", "Birds"),
    theme!("body", "The Body"),
    theme!("clothes", "Clothes"),
    theme!("food", "Food"),
    theme!("garden", "The Garden"),
    theme!("home", "At Home"),
    theme!("jobs", "Jobs"),
    theme!("music", "Music"),
    theme!("ocean", "The Ocean"),
    theme!("school", "School"),
    theme!("space", "Space"),
    theme!("sports", "Sports"),
    theme!("travel", "Travel"),
];

static EVERYDAY: &[Pack] = &[
    everyday!(Words, "words", "fr", "Everyday French"),
    everyday!(Phrases, "phrases", "fr", "French phrases"),
    everyday!(Words, "words", "de", "Everyday German"),
    everyday!(Phrases, "phrases", "de", "German phrases"),
    everyday!(Words, "words", "pt", "Everyday Portuguese"),
    everyday!(Phrases, "phrases", "pt", "Portuguese phrases"),
    everyday!(Words, "words", "es", "Everyday Spanish"),
    everyday!(Phrases, "phrases", "es", "Spanish phrases"),
];

static PICTURES: &[Pack] = &[
    pictures!("ar", "Arabic"),
    pictures!("de", "German"),
    pictures!("el", "Greek"),
    pictures!("en", "English"),
    pictures!("es", "Spanish"),
    pictures!("fr", "French"),
    pictures!("he", "Hebrew"),
    pictures!("hi", "Hindi"),
    pictures!("it", "Italian"),
    pictures!("ko", "Korean"),
    pictures!("nl", "Dutch"),
    pictures!("pl", "Polish"),
    pictures!("pt", "Portuguese"),
    pictures!("ru", "Russian"),
    pictures!("sv", "Swedish"),
    pictures!("tr", "Turkish"),
    pictures!("uk", "Ukrainian"),
];

/// The lists that schools teach.
pub static SPELLING: &[Pack] = &[
    spelling!("dolch-pre-primer", "Dolch pre-primer"),
    spelling!("dolch-primer", "Dolch primer"),
    spelling!("dolch-1", "Dolch first grade"),
    spelling!("dolch-2", "Dolch second grade"),
    spelling!("dolch-3", "Dolch third grade"),
    spelling!("dolch-nouns", "Dolch nouns"),
    spelling!("fry-100", "Fry first hundred"),
    spelling!("fry-200", "Fry second hundred"),
    spelling!("fry-300", "Fry third hundred"),
    spelling!("england-1", "England year 1"),
    spelling!("england-2", "England year 2"),
    spelling!("england-3-4", "England years 3-4"),
    spelling!("england-5-6", "England years 5-6"),
];

macro_rules! schedules {
    ($($pack:literal),+) => { &[$(($pack, data!("daily/", $pack, ".txt"))),+] };
}

/// Each pack that a daily game comes from, and the order of its entries.
static SCHEDULES: &[(&str, Data)] = schedules! {
    "english", "phrases", "words-de", "phrases-de", "words-es", "phrases-es",
    "words-fr", "phrases-fr", "words-pt", "phrases-pt", "pictures-ar",
    "pictures-el", "pictures-he", "pictures-hi", "pictures-it", "pictures-ko",
    "pictures-nl", "pictures-pl", "pictures-ru", "pictures-sv", "pictures-tr",
    "pictures-uk"
};

/// Every pack, in the order to offer them.
pub fn all() -> impl Iterator<Item = &'static Pack> {
    let defaults = [&ENGLISH, &PHRASES].into_iter();
    let others = THEMES.iter().chain(EVERYDAY).chain(PICTURES);
    defaults.chain(others).chain([&DICTIONARY]).chain(SPELLING)
}

/// The pack of this name, in any case.
pub fn find(name: &str) -> Option<&'static Pack> {
    all().find(|pack| pack.name.eq_ignore_ascii_case(name))
}

/// The words to play in a language when no list is named: its everyday
/// ones, or else its pictures.
pub fn for_language(language: Language) -> Option<&'static Pack> {
    all().find(|pack| pack.code == language.code())
}

/// The phrases to play in a language, or else its words.
pub fn phrases_for(language: Language) -> Option<&'static Pack> {
    let mut phrases = all().filter(|pack| pack.kind == Kind::Phrases);
    let own = phrases.find(|pack| pack.code == language.code());
    own.or_else(|| for_language(language))
}

/// The English dictionary behind match counts and the solver.
pub fn dictionary(lettering: Lettering) -> Lexicon {
    DICTIONARY.lexicon(lettering)
}

/// The names of people and places, which phrases use and the dictionary
/// lacks. Their commonness is on the dictionary's scale.
pub fn names(lettering: Lettering) -> Lexicon {
    NAMES.lexicon(lettering)
}

/// What a word of [`ENGLISH`] means, for a child. The word may be in any case.
pub fn meaning(word: &str) -> Option<String> {
    let meanings = MEANINGS.text();
    let start = format!("{}\t", word.to_ascii_lowercase());
    meanings.lines().find_map(|it| it.strip_prefix(&start)).map(String::from)
}

/// Visits each word of [`ENGLISH`] with its meaning.
pub fn each_meaning(mut visit: impl FnMut(&str, &str)) {
    let meanings = MEANINGS.text();
    let pairs = meanings.lines().filter_map(|line| line.split_once('\t'));
    pairs.for_each(|(word, meaning)| visit(word, meaning));
}

impl Pack {
    /// The language that it is written in.
    pub fn language(&self) -> Language {
        self.code.parse().expect("every pack has a known language")
    }

    /// Its entries in the order of their days, one to a line, if a daily game
    /// comes from it. That is frozen, even when the pack changes, or two
    /// releases would differ about one day.
    pub fn schedule(&self) -> Option<Cow<'static, str>> {
        let own = SCHEDULES.iter().find(|(name, _)| *name == self.name);
        own.map(|(_, data)| data.text())
    }

    /// How many entries it has.
    pub fn size(&self) -> usize {
        line_count(&self.data.text())
    }

    /// Its entries, in its own language unless the lettering names another.
    pub fn lexicon(&self, mut lettering: Lettering) -> Lexicon {
        lettering.language.get_or_insert_with(|| self.language());
        let mut builder = LexiconBuilder::new(lettering, Admit::Phrases);
        let text = self.data.text();
        builder.reserve(line_count(&text));
        for (_, line) in crate::text::numbered(&text) {
            // A test shows that no pack has an entry to reject.
            builder.add(self.draft(line.trim_ascii_end())).ok();
        }
        if self.name == DICTIONARY.name {
            builder.finish().with_corpus(&CORPUS)
        } else {
            builder.finish()
        }
    }

    fn draft<'a>(&self, line: &'a str) -> Draft<'a> {
        let tab = memchr::memchr(b'\t', line.as_bytes());
        let mut draft = Draft::plain(&line[..tab.unwrap_or(line.len())]);
        let detail = tab.map(|tab| &line[tab + 1..]);
        match self.kind {
            Kind::Theme => {
                (draft.clue, draft.category) = (detail, Some(self.title));
            }
            Kind::Phrases => draft.category = detail,
            Kind::Words | Kind::Pictures => draft.clue = detail,
            Kind::Dictionary => draft.commonness = detail.map(commonness),
            Kind::Spelling => {
                let parts = detail.and_then(|it| it.split_once('\t'));
                (draft.clue, draft.category) = parts.unzip();
            }
        }
        draft
    }
}

fn line_count(text: &str) -> usize {
    memchr::memchr_iter(b'\n', text.as_bytes()).count()
}

/// How much more often a word of a SCOWL level occurs than one of the
/// rarest. By Zipf's law that is the inverse of its rank, for which the
/// middle of its level stands in.
fn commonness(level: &str) -> f32 {
    const RAREST: f32 = 75_000.0;
    let rank = match level {
        "10" => 2_000.0,
        "20" => 7_500.0,
        "35" => 25_000.0,
        "40" => 43_000.0,
        "50" => 55_000.0,
        "55" => 67_000.0,
        _ => RAREST,
    };
    RAREST / rank
}

/// The notices that must go with every copy of the built-in words.
pub const CREDITS: &str = concat!(
    "The English words come from SCOWL:\n\n",
    include_str!("../data/licenses/SCOWL.txt"),
    "\nThe solver's English comes from CMU Sphinx:\n\n",
    include_str!("../data/licenses/Sphinx.txt"),
    "\nThe picture packs come from Unicode CLDR:\n\n",
    include_str!("../data/licenses/Unicode.txt"),
    "\nThe spelling lists come from these sources:\n\n",
    include_str!("../data/licenses/Spelling.txt"),
    "\nThe meanings, clues and phrases are model-written or traditional.",
);
