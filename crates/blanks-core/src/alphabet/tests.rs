use unicode_segmentation::UnicodeSegmentation;

use super::*;

fn lettering(code: &str) -> Lettering {
    Lettering { language: code.parse().ok(), accents: Accents::Loose }
}

fn keys_of(lettering: Lettering, text: &str) -> String {
    lettering.letters(text).into_iter().map(Letter::as_char).collect()
}

fn offered(lettering: Lettering, list: &str) -> String {
    let keys = Alphabet::new(lettering, lettering.letters(list)).keys();
    keys.letters().iter().map(|letter| letter.as_char()).collect()
}

#[test]
fn a_plain_key_reveals_accents_strokes_and_ligatures() {
    let keys = keys_of(lettering(""), "éE\u{301}ßłøœæñıİđﬁ");
    assert_eq!(keys, "EESLOOANIIDF");
}

#[test]
fn a_language_keeps_its_own_letters_apart() {
    for (code, text, keys) in [
        ("es", "añó", "AÑO"),
        ("sv", "åäöüé", "ÅÄÖUE"),
        ("nb", "æøåü", "ÆØÅU"),
        ("de", "äöüß", "AOUS"),
        ("fr", "œç", "OC"),
        ("pl", "łóż", "ŁÓŻ"),
        ("tr", "ıIiİşî", "IIİİŞİ"),
        ("vi", "ấậảđ", "ÂÂAĐ"),
        ("ru", "йиё", "ЙИЕ"),
        ("uk", "їі", "ЇІ"),
        ("ro", "şșţțs", "ȘȘȚȚS"),
        ("fa", "يیكک", "ییکک"),
        ("ko", "한ㅎ", "ㅎㅎ"),
        ("ja", "っつッゃ", "つつつや"),
        ("sr-Latn", "čćc", "ČĆC"),
        ("sr_RS.UTF-8@latin", "šđ", "ŠĐ"),
        ("se", "áčŋŧ", "ÁČŊŦ"),
        ("smn", "âäž", "ÂÄŽ"),
        ("kl", "æøå", "ÆØÅ"),
        ("ln", "ɛɔé", "ƐƆE"),
        ("haw", "āō", "AO"),
    ] {
        assert_eq!(keys_of(lettering(code), text), keys, "{code}");
    }
}

#[test]
fn strict_accents_are_separate_guesses_but_final_forms_are_not() {
    let strict = Lettering { language: None, accents: Accents::Strict };
    assert_eq!(keys_of(strict, "eéÉςσם"), "EÉÉΣΣמ");
}

#[test]
fn a_syllable_is_revealed_by_its_first_letter() {
    assert_eq!(keys_of(lettering(""), "किताब 한글 мой"), "कतबㅎㄱМОЙ");
}

#[test]
fn every_key_reveals_itself() {
    for code in ["", "tr", "fa"] {
        for accents in [Accents::Loose, Accents::Strict] {
            let lettering = Lettering { accents, ..lettering(code) };
            let all = ('A'..='\u{1000}')
                .chain('\u{3040}'..='\u{3200}')
                .chain('\u{fb00}'..='\u{fb60}');
            for key in all.filter_map(|c| lettering.letter_of(c)) {
                let pressed = lettering.letter_of(key.as_char());
                assert_eq!(pressed, Some(key), "{lettering:?}");
            }
        }
    }
}

#[test]
fn an_answer_needs_the_right_syllables_but_only_the_keys_of_letters() {
    let loose = lettering("");
    assert!(loose.spells("creme, BRULEE", "Crème brûlée"));
    assert!(loose.spells("fus", "Fuß"));
    assert!(loose.spells("사과", "사과"));
    assert!(!loose.spells("수건", "사과"));
    assert!(!loose.spells("कातिब", "किताब"));
    assert!(!lettering("es").spells("ano", "año"));
}

#[test]
fn upper_case_keeps_each_cell_and_its_accents() {
    assert_eq!(lettering("").shown("fuß σεισμός"), "FUß ΣΕΙΣΜΌΣ");
    assert_eq!(lettering("tr").shown("ışık iyi"), "IŞIK İYİ");
}

#[test]
fn cleaning_drops_pasted_invisibles_but_not_joiners() {
    assert_eq!(clean("\u{feff} e\u{301}\u{ad}meu\u{200d}\u{a0}"), "émeu");
    assert_eq!(clean("a \t b\u{202e}"), "a b");
    for needed in ["می\u{200c}روم", "👩\u{200d}🚀", "☀\u{fe0f}"] {
        assert_eq!(clean(needed), needed);
    }
}

#[test]
fn cleaning_disarms_control_characters() {
    assert_eq!(clean("\u{1b}[2J\u{9b}"), "\u{fffd}[2J\u{fffd}");
}

#[test]
fn keys_are_the_whole_alphabet_in_its_own_order() {
    assert_eq!(offered(lettering(""), "cat"), "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
    assert!(offered(lettering("sv"), "katt").ends_with("XYZÅÄÖ"));
    assert!(offered(lettering("es"), "gato").contains("NÑO"));
    assert_eq!(offered(lettering(""), "γάτα").chars().count(), 24);
    assert_eq!(offered(lettering(""), "고양이").chars().count(), 19);
}

#[test]
fn a_typed_secret_gets_keys_that_do_not_single_out_its_letters() {
    let plain = lettering("");
    let english = Alphabet::new(plain, plain.letters("cat")).keys();
    let covering = |secret| english.covering(&plain.letters(secret));
    assert_eq!(covering("dog"), english);
    assert_eq!(covering("кот"), covering("пёс"));
    assert!(covering("þorn").index_of(Letter('Þ')).is_some());
}

#[test]
fn a_language_code_may_carry_a_region() {
    assert_eq!("pt_BR".parse::<Language>().unwrap().code(), "pt");
    assert!("english".parse::<Language>().is_err());
    assert!("zz".parse::<Language>().is_err());
}

#[test]
fn a_language_keeps_its_script_unless_that_is_the_usual_one() {
    for (code, kept) in
        [("sr@latin", "sr-Latn"), ("sr-Cyrl-RS", "sr"), ("uz_Cyrl", "uz-Cyrl")]
    {
        assert_eq!(code.parse::<Language>().unwrap().to_string(), kept);
    }
}

#[test]
fn every_language_with_an_order_of_its_own_has_a_known_alphabet() {
    use icu_collator::options::Strength::Primary;
    let root = language::collator(None, Primary);
    let latin = Vec::from_iter(('à'..='ž').map(String::from));
    let parts_a_letter = |it: &Language| {
        let own = language::collator(Some(*it), Primary);
        let plain = |text: &String| keys_of(lettering(""), text);
        let is_parted = |it: &String| {
            root.compare(it, &plain(it)).is_eq()
                && own.compare(it, &plain(it)).is_ne()
        };
        latin.iter().any(is_parted)
    };
    let pairs = ('a'..='z').flat_map(|a| ('a'..='z').map(move |b| [a, b]));
    let codes = pairs.map(String::from_iter).chain(["smn".into()]);
    let languages = codes.filter_map(|it| it.parse::<Language>().ok());
    let unknown = languages.filter(|it| !it.has_known_alphabet());
    assert_eq!(Vec::from_iter(unknown.filter(parts_a_letter)), []);
}

/// Whether the keys come from no list, a list of the language or an English
/// one, no letter of the alphabet changes them.
#[test]
fn a_typed_secret_has_the_same_keys_as_any_other_in_its_alphabet() {
    let pairs = ('a'..='z').flat_map(|a| ('a'..='z').map(move |b| [a, b]));
    let others = ["smn", "haw", "fil", "kok", "chr", "sr-Latn", "uz-Cyrl"];
    let codes = pairs.map(String::from_iter).chain(others.map(String::from));
    let mut tried = 0;
    for language in codes.filter_map(|it| it.parse::<Language>().ok()) {
        let lettering = lettering(&language.to_string());
        let letters = language.characters().into_iter();
        let mut letters =
            Vec::from_iter(letters.filter_map(|c| lettering.letter_of(c)));
        letters.sort();
        letters.dedup();
        // Thousands of characters are no alphabet.
        if letters.is_empty() || letters.len() > 400 {
            continue;
        }
        tried += 1;
        let ends = [letters[0], letters[letters.len() - 1]];
        for list in [&[][..], &ends[..1], &lettering.letters("cat")] {
            let keys = Alphabet::new(lettering, list.iter().copied()).keys();
            let whole = keys.covering(&letters);
            for one in ends {
                assert_eq!(keys.covering(&[one]), whole, "{language} {one}");
            }
        }
    }
    assert!(tried > 90, "{tried}");
}

#[test]
fn a_character_that_is_taken_to_stand_alone_is_a_cell() {
    for c in ('\0'..=char::MAX).filter(|&c| text::stands_alone(c)) {
        let text = format!("a{c}{c}a");
        assert_eq!(text.graphemes(true).count(), 4, "{c:?}");
    }
}

#[test]
fn cells_are_those_of_unicode() {
    let parts = [
        "a", "я", " ", "\r", "\n", "\u{301}", "\u{483}", "\u{600}", "©",
        "\u{200d}", "👩", "🇫", "क", "\u{94d}", "ᄀ", "ᅡ",
    ];
    for number in 0..parts.len().pow(4) {
        let part =
            |place| parts[number / parts.len().pow(place) % parts.len()];
        let text = String::from_iter((0..4).map(part));
        assert!(graphemes(&text).eq(text.graphemes(true)), "{text:?}");
    }
}
