//! What must hold for any list at all.

mod common;

use blanks_core::alphabet::{Accents, Lettering};
use blanks_lists::{Format, Options, read};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

/// Scraps of every form, so that random files get past the first test.
const SCRAPS: &[&str] = &[
    "\n",
    "\n",
    "\n",
    "\r",
    "\t",
    " ",
    "  ",
    ",",
    ", ",
    ";",
    ":",
    "|",
    " - ",
    "=",
    "/",
    "\"",
    "'",
    "#",
    "(",
    ")",
    "[",
    "]",
    "{",
    "}",
    "1",
    "2.",
    "•",
    "fig",
    "Plum",
    "é",
    "ß",
    "語",
    "\u{301}",
    "\u{200d}",
    "\u{feff}",
    "\u{1b}",
    "Word",
    "clue",
    "sep=",
    "#separator:",
    "#columns:",
    "#deck column:",
    "<kvtml>",
    "</kvtml>",
    "<e>",
    "</e>",
    "<o>",
    "</o>",
    "&amp;",
    "\"words\":",
    "[\"",
    "\"]",
    "## ",
    "**",
    "|---|",
    "<table>",
    "<tr>",
    "<td>",
    "\n- ",
    "\n  ",
    ": ",
    "&a ",
    "*a",
    "const a = ",
    "/*",
    "{{c1::",
    "}}",
    "[...]",
    "Week 1",
    "Question,Answer 1,Answer 2,Correct\n",
    "German",
    "<GLOSSARY>",
    "\\",
    "кот",
];

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

fn files() -> impl Strategy<Value = Vec<u8>> {
    let scraps = prop::collection::vec(select(SCRAPS), 0..40);
    prop_oneof![
        1 => prop::collection::vec(any::<u8>(), 0..200),
        5 => scraps.prop_map(|scraps| scraps.concat().into_bytes()),
    ]
}

fn options() -> impl Strategy<Value = Options> {
    let format = prop::option::weighted(0.2, select(&Format::NAMES[..]));
    let column = prop::option::weighted(0.1, select(&["1", "2", "word"][..]));
    (any::<bool>(), format, column).prop_map(|(phrases, format, column)| {
        Options {
            format: format.map(|it| it.parse().unwrap()),
            columns: column.iter().map(|it| it.parse().unwrap()).collect(),
            ..if phrases { common::phrases() } else { common::words() }
        }
    })
}

fn letterings() -> impl Strategy<Value = Lettering> {
    let codes = [
        "", "en", "es", "de", "sv", "tr", "vi", "el", "ru", "he", "ar", "hi",
        "ko", "ja",
    ];
    let accents = select(vec![Accents::Loose, Accents::Strict]);
    (select(codes.to_vec()), accents).prop_map(|(code, accents)| Lettering {
        language: code.parse().ok(),
        accents,
    })
}

proptest! {
    #![proptest_config(config(2_000))]

    #[test]
    fn no_bytes_panic_the_reader_or_pass_on_a_control_character(bytes in files(), options in options()) {
        let said = match read(&bytes, &options) {
            Ok(list) => {
                let warnings = list.report.warnings.iter().map(ToString::to_string);
                let skipped = list.report.examples.iter().map(|it| it.text.clone());
                warnings.chain(skipped).chain([common::shown(&list)]).collect()
            }
            Err(error) => error.to_string(),
        };
        prop_assert!(!said.contains(char::is_control), "{said:?}");
    }
}

proptest! {
    #![proptest_config(config(150))]

    #[test]
    fn a_dictionary_is_read_as_its_lines_would_be_one_by_one(
        lines in prop::collection::vec("[aAiI][aBiI]{0,2}(aaaaaaaaaaaa[aB]{0,4})?('s|é|)", 1..200),
        lettering in letterings(),
        base in select(vec![common::words(), common::phrases()]),
    ) {
        let text = format!("kit\n{}", lines.join("\n"));
        let outcome = |format| {
            let options = Options { lettering, format, ..base.clone() };
            let list = common::list(&text, &options);
            let skipped = list.report.examples.iter().map(|it| (it.line, it.reason));
            let codes = list.lexicon.entries().map(|it| it.codes().to_vec());
            (common::shown(&list), Vec::from_iter(codes), Vec::from_iter(skipped))
        };
        prop_assert_eq!(outcome(None), outcome(Some(Format::Lines)));
    }

    #[test]
    fn the_offered_keys_win_any_accepted_entry(
        lines in prop::collection::vec(
            "[a-zI]?([a-zA-Z '2-]|[À-ɏḀ-ỿ]|[\u{300}-\u{36f}]|[Ͱ-ۿ]|[ऀ-ॿ]|[ぁ-ヿ가-깋]|\\PC){1,8}",
            1..8,
        ),
        lettering in letterings(),
    ) {
        let options = Options { lettering, ..common::phrases() };
        let list = read(lines.join("\n").as_bytes(), &options);
        prop_assume!(list.is_ok());
        let lexicon = list.unwrap().lexicon;
        let keys = lexicon.alphabet().keys();
        for entry in lexicon.entries() {
            let secret = entry.secret();
            let pressed = keys.letters().iter().filter_map(|key| lettering.letter(&key.to_string()));
            let mut found: Vec<_> = pressed.flat_map(|key| secret.find(key)).collect();
            found.sort_by_key(|it| it.place);
            prop_assert_eq!(found, secret.hidden_on(&secret.opening()), "{}", entry.text());
        }
    }
}
