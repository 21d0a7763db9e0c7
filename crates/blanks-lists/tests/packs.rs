//! Every built-in pack is fit to play.

use std::collections::HashSet;

use blanks_core::alphabet::{
    Accents, GAP, Language, Letter, Lettering, graphemes,
};
use blanks_core::lexicon::Lexicon;
use blanks_lists::packs::{self, Kind, Pack};

fn each_pack(
    keep: impl Fn(&Pack) -> bool,
) -> impl Iterator<Item = (&'static Pack, Lexicon)> {
    let kept = packs::all().filter(move |pack| keep(pack));
    kept.map(|pack| (pack, pack.lexicon(Lettering::default())))
}

#[test]
fn no_pack_has_a_duplicate_or_a_line_to_skip() {
    for (pack, lexicon) in each_pack(|_| true) {
        assert_eq!(lexicon.len(), pack.size(), "{}", pack.name);
        assert_eq!(packs::find(pack.name).unwrap().title, pack.title);
    }
}

#[test]
fn every_data_file_is_a_pack() {
    // The English words and phrases are in no folder.
    let is_filed = |it: &&Pack| !["english", "phrases"].contains(&it.name);
    for (folder, kind) in [
        ("words", Kind::Words),
        ("phrases", Kind::Phrases),
        ("themes", Kind::Theme),
        ("pictures", Kind::Pictures),
        ("spelling", Kind::Spelling),
    ] {
        let path = format!("{}/data/{folder}", env!("CARGO_MANIFEST_DIR"));
        let files = std::fs::read_dir(path).unwrap().count();
        let filed = packs::all().filter(is_filed);
        assert_eq!(filed.filter(|it| it.kind == kind).count(), files);
    }
}

#[test]
fn a_language_plays_its_everyday_words_and_phrases_or_else_its_pictures() {
    let played = |code: &str| {
        let language = code.parse().unwrap();
        [packs::for_language(language), packs::phrases_for(language)]
            .map(Option::unwrap)
    };
    for code in ["de", "es", "fr", "pt"] {
        assert_eq!(played(code).map(Pack::size), [1000, 200]);
    }
    assert_eq!(played("es").map(|it| it.name), ["words-es", "phrases-es"]);
    assert_eq!(played("it").map(|it| it.name), ["pictures-it"; 2]);
}

#[test]
fn the_offered_keys_win_every_entry() {
    for pack in packs::all() {
        for accents in [Accents::Loose, Accents::Strict] {
            let lexicon = pack.lexicon(Lettering { language: None, accents });
            let keys = lexicon.alphabet().keys();
            // The dictionary is large, and English is in no danger.
            let step = if pack.kind == Kind::Dictionary { 50 } else { 1 };
            for entry in lexicon.entries().step_by(step) {
                let letters = entry.secret().letters();
                assert!(
                    letters.iter().all(|it| keys.letters().contains(it)),
                    "{}",
                    entry.text()
                );
            }
        }
    }
}

#[test]
fn no_pack_mixes_latin_keys_with_another_script() {
    for (pack, lexicon) in each_pack(|it| it.kind == Kind::Pictures) {
        let keys = lexicon.alphabet().keys();
        let is_latin = |it: &&Letter| it.as_char() < '\u{250}';
        let latin = keys.letters().iter().filter(is_latin).count();
        assert!([0, keys.letters().len()].contains(&latin), "{}", pack.name);
    }
}

#[test]
fn a_clue_never_holds_its_answer() {
    let has_clues = |it: &Pack| {
        matches!(it.kind, Kind::Theme | Kind::Pictures)
            || it.name.starts_with("words-")
    };
    for (_, lexicon) in each_pack(has_clues) {
        let lettering = lexicon.lettering();
        for entry in lexicon.entries() {
            let clue = lettering.caseless(entry.clue().unwrap());
            assert!(
                !clue.contains(&*lettering.caseless(entry.text())),
                "{}: {clue}",
                entry.text()
            );
        }
    }
}

#[test]
fn the_gap_in_a_spelling_sentence_hides_its_word_and_nothing_else() {
    for (_, lexicon) in each_pack(|it| it.kind == Kind::Spelling) {
        for entry in lexicon.entries() {
            let (word, sentence) = (entry.text(), entry.clue().unwrap());
            let gapped = lexicon.lettering().blanked(sentence, &[word.into()]);
            let (before, after) = gapped.split_once(GAP).expect(sentence);
            let is_part = |c: char| c.is_alphabetic() || "'-".contains(c);
            assert!(
                !before.ends_with(is_part) && !after.starts_with(is_part),
                "{word}: {gapped}"
            );
            let filled = format!("{before}{word}{after}");
            assert!(filled.eq_ignore_ascii_case(sentence), "{word}: {gapped}");
        }
    }
}

#[test]
fn a_spelling_list_is_whole_and_comes_in_weeks_of_about_ten() {
    let sizes = packs::SPELLING.iter().map(Pack::size);
    let whole = [40, 52, 41, 46, 41, 95, 100, 100, 100, 45, 64, 109, 104];
    assert_eq!(Vec::from_iter(sizes), whole);
    for (pack, lexicon) in each_pack(|it| it.kind == Kind::Spelling) {
        let rows = Vec::from_iter(lexicon.entries().map(|it| it.category()));
        for (week, number) in rows.chunk_by(|a, b| a == b).zip(1..) {
            assert_eq!(week[0], Some(&*format!("Week {number}")));
            assert!((9..=11).contains(&week.len()), "{}", pack.name);
        }
    }
}

#[test]
fn every_phrase_has_a_category_and_fits_the_board() {
    let all = Vec::from_iter(each_pack(|it| it.kind == Kind::Phrases));
    for entry in all.iter().flat_map(|(_, lexicon)| lexicon.entries()) {
        let mut words =
            entry.text().split(' ').map(|it| graphemes(it).count()).peekable();
        for row in [12, 14, 14, 12] {
            let mut room = row + 1;
            while let Some(length) = words.next_if(|&length| length < room) {
                room -= length + 1;
            }
        }
        assert!(
            words.next().is_none() && entry.category().is_some(),
            "{}",
            entry.text()
        );
    }
}

#[test]
fn the_dictionary_holds_every_built_in_english_word() {
    let lettering = Lettering::default();
    let (dictionary, names) =
        (packs::dictionary(lettering), packs::names(lettering));
    let known: HashSet<_> = dictionary
        .entries()
        .chain(names.entries())
        .map(|it| lettering.caseless(it.text()))
        .collect();
    let is_english = |it: &Pack| {
        it.language() == Language::ENGLISH
            && !matches!(it.kind, Kind::Phrases | Kind::Dictionary)
    };
    for (pack, lexicon) in each_pack(is_english) {
        let words =
            lexicon.entries().flat_map(|it| it.text().split([' ', '-']));
        let missing: Vec<_> = words
            .filter(|it| !known.contains(&lettering.caseless(it)))
            // A spelling list is solved by itself, so it may have these.
            .filter(|it| {
                pack.kind != Kind::Spelling || !["Mr", "Mrs"].contains(it)
            })
            .collect();
        assert!(missing.is_empty(), "{}: {missing:?}", pack.name);
    }
}

#[test]
fn an_everyday_word_is_commoner_than_a_rare_one() {
    let dictionary = packs::dictionary(Lettering::default());
    let of = |word| {
        dictionary.entries().find(|it| it.text() == word).unwrap().commonness()
    };
    assert!(of("house") > 10.0 * of("aah"));
}

#[test]
fn each_default_word_has_a_short_meaning_that_does_not_hold_it() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/data/meanings.tsv");
    let table = std::fs::read_to_string(path).unwrap();
    let rows =
        Vec::from_iter(table.lines().filter_map(|it| it.split_once('\t')));
    let words = packs::ENGLISH.lexicon(Lettering::default());
    assert!(
        words.entries().map(|it| it.text()).eq(rows.iter().map(|it| it.0))
    );
    for (word, meaning) in &rows {
        assert!((8..=70).contains(&meaning.len()), "{word}");
        assert!(!meaning.to_lowercase().contains(word), "{word}");
    }
    assert_eq!(packs::meaning("AARDVARK").as_deref(), Some(rows[0].1));
    assert_eq!(packs::meaning("aard"), None);
}
