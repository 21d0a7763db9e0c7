//! A list that is typed as the manual teaches reads back exactly, with no doubt.

mod common;

use common::*;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::RngSeed;

const WORDS: &[(&str, &str)] = &[
    ("heron", "it stands in the river"),
    ("X-ray", "A picture of bones"),
    ("mother-in-law", "one of the family"),
    ("so-so", "fair"),
    ("won't", "will not"),
    ("New York", "a city"),
    ("Tuesday", "Day two"),
    ("fish and chips", "hot, salty and wrapped"),
    ("a lot", "many"),
    ("once upon a time", "how tales begin"),
    ("naïve", "too trusting - like a child"),
    ("ratio", "as in 2: 1"),
    ("sum", "2 + 2 = 4"),
    ("midnight", "00:00"),
    ("list", "words in a column"),
    ("word", "one of these"),
    ("set", "a group"),
    ("term", "Autumn, for one"),
    ("to run", "correr"),
    ("der Hund", "the dog"),
    ("груша", "pear"),
    ("e-mail", "post (but quicker)"),
];

const JOINS: &[&str] = &["", " - ", " – ", ": ", " = ", "\t"];
const MARKERS: &[&str] = &["", "", "N. ", "N) ", "- ", "* ", "• "];

const HEADINGS: &[&[&str]] = &[
    &[""],
    &["Week 1", "Week 2", "Week 3"],
    &["Week One", "Week Two"],
    &["Autumn Week 1", "Autumn Week 2", "Spring Week 1"],
    &["Week 1 - Silent letters", "Week 2 - Long vowels"],
    &["Viikko yksi", "Viikko kaksi", "Viikko kolme"],
    &["第1週", "第2週"],
    &["Red group", "Blue group"],
    &["Easy words:", "Hard words:"],
    &["[Easy]", "[Hard]"],
    &["## Red", "## Blue", "## Green"],
];

/// A list's text, and what it means, as [`shown`] gives that.
fn typed(
    words: &[(&str, &str)],
    headings: &[&str],
    (marker, join): (&str, &str),
    unclued: usize,
) -> (String, String) {
    let (mut text, mut meant) = (String::new(), Vec::new());
    let blocks = words.chunks_exact(words.len() / headings.len());
    for (heading, block) in headings.iter().zip(blocks) {
        text += &format!("\n{heading}\n");
        let category = heading.trim_matches(['#', ' ', ':', '[', ']']);
        for (number, &(word, clue)) in (1..).zip(block) {
            let has_clue = !join.is_empty() && number != unclued;
            let after = |sign, it| format!("{sign}{it}");
            text += &(marker.replace('N', &number.to_string()) + word);
            text.extend(has_clue.then(|| after(join, clue)));
            text.push('\n');
            let mut entry = word.to_owned();
            entry.extend(has_clue.then(|| after("=", clue)));
            entry.extend((!category.is_empty()).then(|| after("@", category)));
            meant.push(entry);
        }
    }
    (text, meant.join(" / "))
}

#[test]
fn a_little_untidiness_changes_nothing() {
    for (text, meant) in [
        (
            "Pets\n\ncat\ndog\n\nHues\n\nred\ntan",
            "cat@Pets / dog@Pets / red@Hues / tan@Hues",
        ),
        ("Class 3\n\nWeek 1\ncat\n\nWeek 2\nsun", "cat@Week 1 / sun@Week 2"),
        (
            "Wythnos 1\nci - dog\ncath - cat\nWythnos 2\ntŷ - house",
            "ci=dog@Wythnos 1 / cath=cat@Wythnos 1 / tŷ=house@Wythnos 2",
        ),
        (
            "Spellings - Spring\nknee - it bends\ngnat - a fly",
            "knee=it bends / gnat=a fly",
        ),
        (
            "Mots de la dictée\nle chat : miaule\nl'oiseau",
            "le chat=miaule / l'oiseau",
        ),
        ("un- - not\n-ful - full of", "un-=not / -ful=full of"),
        ("dog: barks\ncow:\nhen: clucks", "dog=barks / cow / hen=clucks"),
        ("dog - barks\ncow -\nhen - clucks", "dog=barks / cow / hen=clucks"),
        ("front - back\nword - palabra", "front=back / word=palabra"),
        ("3D - not flat\nH2O - water\nCO2", "3D=not flat / H2O=water / CO2"),
    ] {
        let list = list(text, &phrases());
        assert_eq!((&*shown(&list), list.report.warnings), (meant, vec![]));
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2_000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_taught_form_reads_back_the_same(
        words in subsequence(WORDS, 3..=WORDS.len()).prop_shuffle(),
        headings in select(HEADINGS),
        marks in (select(MARKERS), select(JOINS)),
        unclued in 3..12_usize,
    ) {
        let headings = if words.len() < 3 * headings.len() { &[""] } else { headings };
        let (text, meant) = typed(&words, headings, marks, unclued);
        let list = list(&text, &phrases());
        prop_assert_eq!(shown(&list), meant, "{}", text);
        prop_assert_eq!(list.report.warnings, [], "{}", text);
    }
}
