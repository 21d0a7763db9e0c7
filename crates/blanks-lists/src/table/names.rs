//! The usual names of columns and keys.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::languages;
use crate::Role;
use crate::shape::folded;

/// For each role: the names that mark a header on their own, best first;
/// then those that do so only in company, being common words in lists.
const NAMES: [(Option<Role>, &str, &str); 6] = [
    (
        Some(Role::Word),
        "word term phrase headword lemma palabra palabras mot wort wörter \
         begriff parola woord palavra słowo слово kelime vokabel sana slovo \
         单词 單字 単語 단어",
        "answer solution entry entries puzzle secret vocabulary vocab \
         lettering expression saying idiom ord front text",
    ),
    (
        Some(Role::Clue),
        "clue hint definition meaning translation pista definición \
         définition hinweis bedeutung übersetzung definizione dica подсказка \
         ledtråd ledetråd vihje podpowiedź ipucu перевод переклад tłumaczenie \
         tradução traduzione vertaling översättning nghĩa 释义 意思 意味 뜻",
        "description explanation question prompt gloss tip fact back indice \
         significado traducción traduction",
    ),
    (
        Some(Role::Category),
        "category categories categoría categoria catégorie kategorie",
        "topic theme subject group set deck unit lesson tag type list tema \
         thema thème",
    ),
    (Some(Role::Count), "frequency freq", "count occurrence commonness"),
    (Some(Role::Round), "", "round runde ronda manche"),
    (
        None,
        "timestamp",
        "# № no nr num number id index rank level difficulty length letter \
         note example sentence usage pos speech pronunciation ipa image audio \
         url source author date week grade year language lang point score \
         email username gender article plural reading pinyin romaji phonetic \
         transcription img picture photo link imageurl beispiel ejemplo \
         exemple exemplo пример context comment status",
    ),
];

static KNOWN: LazyLock<BTreeMap<&str, Name>> = LazyLock::new(|| {
    let names = NAMES.into_iter().flat_map(|(role, telling, common)| {
        let telling = telling.split_whitespace().map(|word| (word, true));
        let words =
            telling.chain(common.split_whitespace().map(|word| (word, false)));
        words.enumerate().map(move |(rank, (word, is_telling))| {
            (word, Name { role, rank, is_telling, language: None })
        })
    });
    names.collect()
});

/// Words that make a column useless, wherever they stand in its name.
const ASIDES: [&str; 8] =
    ["example", "sentence", "ipa", "image", "audio", "url", "plural", "id"];

/// How a form's question may begin, if it has no question mark.
const REQUESTS: [&str; 8] =
    ["add", "choose", "enter", "give", "please", "type", "write", "your"];

/// Words that make a name or an address a person's.
const PERSONAL: [&str; 8] =
    ["your", "first", "last", "full", "student", "pupil", "email", "mail"];

/// What a column's name says about it.
#[derive(Clone, Copy)]
pub struct Name {
    /// `None` for a column that is of no use in a game.
    pub role: Option<Role>,
    /// Lower is better, among columns that claim one role.
    pub rank: usize,
    /// Whether it is seldom anything but a column's name.
    pub is_telling: bool,
    /// The code of the language that it names.
    pub language: Option<&'static str>,
}

impl Name {
    /// A bare `Name` holds the entries only if no other column claims to.
    const LAST_RESORT: Self =
        Self { role: Some(Role::Word), rank: usize::MAX, ..Self::USELESS };

    const USELESS: Self =
        Self { role: None, rank: 0, is_telling: false, language: None };

    /// What a cell of a header says, as a label or as a form's question.
    pub fn of(text: &str) -> Option<Self> {
        Self::of_question(text).or_else(|| Self::of_label(text))
    }

    pub fn is_last_resort(self) -> bool {
        self.rank == Self::LAST_RESORT.rank
    }

    /// Whether its column is of no use unless it is asked for.
    pub fn is_useless(self) -> bool {
        (self.role.is_none() && self.language.is_none())
            || self.is_last_resort()
    }

    /// Knows `What is your word?` and `Give a hint for it`.
    fn of_question(text: &str) -> Option<Self> {
        let words = words_of(text)?;
        let is_asked = words.len() > 1
            && (text.ends_with('?') || REQUESTS.contains(&&*words[0]));
        let mut names = words.iter().filter_map(|word| Self::of_word(word));
        let name = names.find(|name| is_asked && name.is_telling)?;
        Some(name.among_others())
    }

    /// Knows `Words`, `CLUE:`, `Hint 2`, `clue_text` and `Spelling word`.
    fn of_label(text: &str) -> Option<Self> {
        let words = words_of(text)?;
        let mut words: Vec<_> = words.iter().map(String::as_str).collect();
        if let [.., whose, "name" | "address"] = words[..]
            && PERSONAL.contains(&whose)
        {
            return Some(Self::USELESS);
        }
        if words.len() <= 4 && words.iter().any(|it| ASIDES.contains(it)) {
            return Some(Self::USELESS);
        }
        if words.len() > 1 {
            words.pop_if(|last| matches!(*last, "text" | "name"));
        }
        let last = words.last().filter(|_| words.len() <= 3)?;
        let language = Self::of_language(&words);
        let name = match (Self::of_word(last), language) {
            (None, Some(_)) => {
                Self::of_word(words[0]).unwrap_or(Self::USELESS)
            }
            (name, _) => name?,
        };
        let name = Self { language, ..name };
        Some(if words.len() == 1 { name } else { name.among_others() })
    }

    /// Knows `German`, `de`, `French word` and `word_fr`, but not `de rien`.
    fn of_language(words: &[&str]) -> Option<&'static str> {
        let is_known = |word: &&str| {
            ["tiếng", "язык", "bahasa"].contains(word)
                || Self::of_word(word).is_some_and(|it| it.role.is_some())
        };
        match Vec::from_iter(words.iter().filter(|it| !is_known(it)))[..] {
            [word] => languages::named(word),
            _ => None,
        }
    }

    /// A name counts for less when it is not the whole of its cell.
    fn among_others(self) -> Self {
        Self { rank: self.rank.saturating_add(100), is_telling: false, ..self }
    }

    fn of_word(word: &str) -> Option<Self> {
        let singular = word.strip_suffix('s').unwrap_or(word);
        if singular == "name" {
            return Some(Self::LAST_RESORT);
        }
        KNOWN.get(word).or_else(|| KNOWN.get(singular)).copied()
    }
}

/// The words before any bracket, unless there is too much to be a name.
fn words_of(text: &str) -> Option<Vec<String>> {
    let text = text.split('(').next().filter(|it| it.len() <= 80)?;
    let is_gap = |c: char| !c.is_alphabetic() && !matches!(c, '#' | '№');
    let text = folded(text);
    let words = text.split(is_gap).filter(|word| !word.is_empty());
    Some(words.map(String::from).collect())
}

/// Whether this column shows that each row is one person's reply to a form.
pub fn marks_a_reply(text: &str) -> bool {
    let is_mark = |word: &String| word == "timestamp" || word == "email";
    words_of(text).is_some_and(|words| words.iter().any(is_mark))
}

/// The role that a column or key of this name has.
pub fn role_of(text: &str) -> Option<Role> {
    Name::of_label(text)?.role
}

/// Whether a column or key of this name is wanted: it has a role, or is in
/// some language.
pub fn is_wanted(text: &str) -> bool {
    Name::of_label(text)
        .is_some_and(|it| it.role.is_some() || it.language.is_some())
}

/// Whether this is a usual name for the column of entries.
pub fn is_usual_name(text: &str) -> bool {
    Name::of(text)
        .is_some_and(|it| it.is_telling && it.role == Some(Role::Word))
}
