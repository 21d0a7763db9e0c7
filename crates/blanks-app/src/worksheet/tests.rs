//! The rules that make a sheet fair.

use blanks_core::alphabet::Lettering;
use blanks_core::board::Cell;
use blanks_core::lexicon::{Draft, Lexicon};

use super::puzzle::Puzzle;
use super::version::deal;
use super::*;

fn render(lexicon: &Lexicon, sheet: &Sheet) -> String {
    super::render(lexicon, sheet, Catalogue::english())
}

fn list(entries: &[&str]) -> Lexicon {
    Lexicon::of(Lettering::default(), entries.iter().copied())
}

/// A list of entries, each with its clue and its category.
fn clued(entries: &[(&str, &str, &str)]) -> Lexicon {
    let drafts = entries.iter().map(|&(text, clue, category)| Draft {
        clue: Some(clue),
        category: Some(category),
        ..Draft::plain(text)
    });
    Lexicon::of_drafts(Lettering::default(), drafts)
}

fn giving(percent: u8) -> Sheet {
    Sheet { given_percent: Some(percent), ..Sheet::default() }
}

/// The puzzles of many seeds.
fn puzzles<'a>(lexicon: &'a Lexicon, sheet: &Sheet) -> Vec<Puzzle<'a>> {
    let sheets = (0..20).map(|seed| Sheet { seed, ..sheet.clone() });
    let versions = sheets.flat_map(|sheet| deal(lexicon, &sheet));
    versions.flat_map(|version| version.puzzles).collect()
}

/// The entries that a pupil could write in a puzzle's boxes.
fn fitting<'a>(lexicon: &'a Lexicon, puzzle: &Puzzle) -> Vec<&'a str> {
    let shown = puzzle.board.cells();
    let agree = |(ours, theirs): (&Cell, &Cell)| {
        ours == theirs || *ours == theirs.hidden()
    };
    let fits = lexicon.entries().filter(|entry| {
        let solved = entry.secret().solved();
        solved.cells().len() == shown.len()
            && shown.iter().zip(solved.cells()).all(agree)
    });
    fits.map(|entry| entry.text()).collect()
}

#[test]
fn the_chosen_share_is_given_but_never_every_letter() {
    let lexicon = clued(&[("background", "Behind", "")]);
    for (percent, blanks) in [(0, 10), (30, 7), (90, 1), (255, 1)] {
        for puzzle in puzzles(&lexicon, &giving(percent)) {
            assert_eq!(puzzle.board.blanks(), blanks);
        }
    }
    for puzzle in puzzles(&list(&["a", "ox", "R2-D2"]), &giving(90)) {
        assert_eq!(puzzle.board.blanks(), 1);
    }
}

#[test]
fn a_puzzle_with_no_other_help_gets_half_its_letters_and_the_first() {
    let lexicon = list(&["elephant"]);
    let banked = Sheet { word_bank: true, ..Sheet::default() };
    assert_eq!(puzzles(&lexicon, &banked)[0].board.blanks(), 6);
    for (sheet, blanks) in [(Sheet::default(), 4), (giving(0), 7)] {
        for puzzle in puzzles(&lexicon, &sheet) {
            assert_eq!(puzzle.board.blanks(), blanks);
            assert_eq!(puzzle.board.cells()[0].text("_"), "E");
        }
    }
}

#[test]
fn letters_are_given_until_only_one_entry_fits() {
    let lexicon = list(&[
        "light",
        "night",
        "might",
        "their",
        "there",
        "cat",
        "cot",
        "dog",
        "côte",
        "cote",
        "काम",
        "कीम",
    ]);
    for (percent, word_bank) in [(0, true), (0, false), (90, false)] {
        let sheet = Sheet { word_bank, ..giving(percent) };
        for puzzle in puzzles(&lexicon, &sheet) {
            assert_eq!(fitting(&lexicon, &puzzle), [puzzle.entry.text()]);
            assert!(puzzle.alternatives.is_empty());
        }
    }
}

#[test]
fn a_clue_tells_entries_apart_unless_they_share_it() {
    let lexicon = clued(&[
        ("cat", "A pet", ""),
        ("dog", "A pet", ""),
        ("cow", "It moos", ""),
    ]);
    for puzzle in puzzles(&lexicon, &giving(0)) {
        let blanks = if puzzle.entry.text() == "cow" { 3 } else { 2 };
        assert_eq!(puzzle.board.blanks(), blanks);
    }
}

#[test]
fn the_key_admits_an_entry_that_no_letter_could_rule_out() {
    let lexicon = list(&["at", "it", "an"]);
    for puzzle in puzzles(&lexicon, &Sheet::default()) {
        let others = usize::from(puzzle.entry.text() == "at");
        assert_eq!(puzzle.alternatives.len(), others);
        assert_eq!(fitting(&lexicon, &puzzle).len(), others + 1);
    }
    let html = render(&lexicon, &Sheet::default());
    assert_eq!(html.matches(r#"class="also""#).count(), 1);
}

#[test]
fn the_bank_is_alphabetical_and_the_puzzles_are_not() {
    let lexicon = list(&["Zèbre", "école", "fée"]);
    for seed in 0..40 {
        let version = &deal(&lexicon, &Sheet { seed, ..Sheet::default() })[0];
        let order = version.puzzles.iter().map(|puzzle| puzzle.entry.text());
        assert_eq!(version.bank, ["école", "fée", "Zèbre"]);
        assert_ne!(version.bank, order.collect::<Vec<_>>());
    }
}

#[test]
fn versions_differ_even_for_a_short_list() {
    let lexicon = clued(&[("a", "1", ""), ("b", "2", ""), ("c", "3", "")]);
    let versions = deal(&lexicon, &Sheet { versions: 5, ..Sheet::default() });
    let orders = versions.iter().map(|version| -> String {
        version.puzzles.iter().map(|puzzle| puzzle.entry.text()).collect()
    });
    assert_eq!(orders.collect::<std::collections::HashSet<_>>().len(), 5);
}

#[test]
fn numbers_out_of_bounds_count_as_the_nearest_bound() {
    let lexicon = list(&["ant", "bee"]);
    for (asked, versions, count) in [(0, 1, 1), (usize::MAX, 26, 2)] {
        let sheet = Sheet { versions: asked, count: Some(asked), ..giving(0) };
        let dealt = deal(&lexicon, &sheet);
        assert_eq!((dealt.len(), dealt[0].puzzles.len()), (versions, count));
    }
}

#[test]
fn every_text_from_a_user_stays_text() {
    let lexicon = clued(&[("<i>x", "<i>y", "<i>z"), ("w", "", "<i>v")]);
    let title = "</title><i>".into();
    for count in [Some(1), None] {
        let sheet = Sheet { word_bank: true, count, ..giving(0) };
        let sheet = Sheet { title: String::clone(&title), ..sheet };
        let html = render(&lexicon, &sheet);
        assert!(html.contains("&lt;/title&gt;&lt;i&gt;"));
        assert!(!html.contains("<i>"));
    }
}

#[test]
fn only_an_emoji_clue_is_shown_large() {
    let clues = [("🐙", true), ("👩‍🚀 🚀", true), ("2 + 2", false)];
    for (clue, large) in clues.into_iter().chain([("🐙 Arms", false)]) {
        let html = render(&clued(&[("word", clue, "")]), &Sheet::default());
        assert!(html.contains(clue));
        assert_eq!(html.contains(r#"class="picture""#), large, "{clue}");
    }
}

#[test]
fn a_category_that_all_share_is_printed_once() {
    let lexicon = clued(&[("cat", "", "Pets"), ("dog", "", "Pets")]);
    assert_eq!(render(&lexicon, &giving(0)).matches("Pets").count(), 1);
}

#[test]
fn boxes_suit_the_script_and_the_length() {
    let page = |entry: &str| render(&list(&[entry]), &Sheet::default());
    assert!(page("שלום").contains(r#"class="boxes" dir="rtl""#));
    assert!(page("שנת 1948").contains(r#"class="mark">1948<"#));
    assert!(page("किताब").contains("paired wide"));
    assert!(page("고양이").contains("paired wide"));
    assert!(!page("café").contains("paired wide"));
    assert!(page("caterpillar").contains("puzzles single"));
    assert_eq!(page(&"a".repeat(200)).matches("word runs-on").count(), 11);
}
