//! Held-out phrases answered at one try, beside the commonest word per slot.
//! They are the built-in phrases, or the lines of a file.
//!
//! `cargo bench -p blanks-lists --bench phrases [-- FILE]`

mod setup;

use std::collections::BTreeMap;
use std::io::{Result, Write};
use std::sync::Arc;

use blanks_core::alphabet::Lettering;
use blanks_core::board::Board;
use blanks_core::lexicon::{Draft, Entry, Lexicon};
use blanks_core::secret::Secret;
use blanks_core::solver::Solver;
use blanks_core::solver::phrase::Composer;
use blanks_lists::packs;

/// The letters called before the one try, as in a bonus round.
const CALLED: &str = "RSTLNECDMA";
/// Each phrase is held out once, along with one in this many others.
const FOLDS: usize = 10;

/// How the tries at one phrase went.
struct Outcome {
    baseline_won: bool,
    won: bool,
    /// Whether it won with no corpus behind it.
    won_unread: bool,
    /// Whether it won when told the category.
    won_if_told: bool,
    /// The chance that the composer gave its answer.
    chance: f64,
}

fn main() -> Result<()> {
    let lettering = Lettering::default();
    let behind =
        [packs::dictionary, packs::names].map(|p| Arc::new(p(lettering)));
    let phrases = setup::list_or(&packs::PHRASES)?;
    let folds = (0..FOLDS).flat_map(|fold| play(&phrases, fold, &behind));
    let (all, mut out) = (Vec::from_iter(folds), std::io::stdout());
    let count = |won: fn(&&Outcome) -> bool| all.iter().filter(won).count();
    writeln!(out, "Phrases            {}", all.len())?;
    writeln!(out, "Commonest words    {}", count(|o| o.baseline_won))?;
    writeln!(out, "Without the corpus {}", count(|o| o.won_unread))?;
    writeln!(out, "Composer           {}", count(|o| o.won))?;
    writeln!(out, "Told the category  {}", count(|o| o.won_if_told))?;
    write_calibration(&mut out, &all)
}

fn write_calibration(out: &mut impl Write, all: &[Outcome]) -> Result<()> {
    writeln!(out, "\nStated chance  Answers  Right")?;
    for fifth in 0..5 {
        let is_in = |o: &&Outcome| ((o.chance * 5.0) as usize).min(4) == fifth;
        let band: Vec<_> = all.iter().filter(is_in).collect();
        let right =
            100 * band.iter().filter(|o| o.won).count() / band.len().max(1);
        let stated = format!("{}-{}%", fifth * 20, fifth * 20 + 20);
        writeln!(out, "{stated:>13} {:>8} {right:>5}%", band.len())?;
    }
    Ok(())
}

/// Learns from the phrases outside a fold, and tries those in it.
fn play(
    phrases: &Lexicon,
    fold: usize,
    behind: &[Arc<Lexicon>],
) -> Vec<Outcome> {
    let is_held = |entry: &Entry<'_>| entry.id() % FOLDS == fold;
    let known = Arc::new(phrases.filtered(|entry| !is_held(&entry)));
    let words = Solver::new(Arc::new(words_by_use(&known, behind)));
    let unread = Composer::new(known.clone(), &without_corpus(behind));
    let composer = Composer::new(known, behind);
    let outcome = |entry: Entry<'_>| {
        let text = phrases.lettering().shown(entry.text());
        let board = called(&entry.secret());
        let told = board.clone().under(entry.category());
        let answer = composer.answers(&board, 1).remove(0);
        Outcome {
            baseline_won: words_of(&text).all(|it| is_commonest(it, &words)),
            won: answer.text == text,
            won_unread: unread.answers(&board, 1)[0].text == text,
            won_if_told: composer.answers(&told, 1)[0].text == text,
            chance: answer.chance,
        }
    };
    phrases.entries().filter(is_held).map(outcome).collect()
}

fn without_corpus(lists: &[Arc<Lexicon>]) -> Vec<Arc<Lexicon>> {
    let bare = |list: &Arc<Lexicon>| {
        Lexicon::of_drafts(list.lettering(), list.entries().map(Entry::draft))
    };
    lists.iter().map(bare).map(Arc::new).collect()
}

fn called(secret: &Secret) -> Board {
    let mut board = secret.opening();
    for letter in Lettering::default().letters(CALLED) {
        board.record(letter, &secret.find(letter));
    }
    board
}

fn words_of(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|c: char| !c.is_alphabetic() && c != '\'');
    words.filter(|word| word.contains(char::is_alphabetic))
}

/// Every known word. One use in a phrase outweighs any dictionary's say.
fn words_by_use(phrases: &Lexicon, behind: &[Arc<Lexicon>]) -> Lexicon {
    let mut weights = BTreeMap::<String, f32>::new();
    let used = phrases.entries().map(|entry| (entry, 1000.0));
    let listed = behind.iter().flat_map(|list| list.entries());
    for (entry, weight) in used.chain(listed.map(|e| (e, e.commonness()))) {
        for word in words_of(&phrases.lettering().shown(entry.text())) {
            *weights.entry(word.to_owned()).or_default() += weight;
        }
    }
    let drafts = weights.iter().map(|(text, &weight)| Draft {
        commonness: Some(weight),
        ..Draft::plain(text)
    });
    Lexicon::of_drafts(phrases.lettering(), drafts)
}

/// Whether a word is on show, or is the commonest that fits its slot.
fn is_commonest(word: &str, words: &Solver) -> bool {
    let list = words.lexicon();
    let secret = Secret::new(word, list.lettering()).expect("it has letters");
    let slot = called(&secret);
    let matches = words.matches(&slot).into_iter().map(|id| list.entry(id));
    let best =
        matches.max_by(|a, b| a.commonness().total_cmp(&b.commonness()));
    slot.is_solved() || best.is_some_and(|entry| entry.text() == word)
}
