//! Every translation has what the English has. `docs/translating.md` gives
//! these rules to translators.

use std::collections::{BTreeMap, BTreeSet};

use blanks_app::words::{Catalogue, Message, languages};
use blanks_core::game::Refusal;
use blanks_lists::packs::{self, Kind};
use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, Variant,
    VariantKey,
};
use intl_pluralrules::{PluralRuleType, PluralRules};
use unic_langid::LanguageIdentifier;

const PLURALS: [&str; 5] = ["zero", "one", "two", "few", "many"];

type Messages<'a> = BTreeMap<&'a str, Pattern<&'a str>>;

/// What a message uses, with the messages that it refers to.
#[derive(Default)]
struct Uses<'a> {
    printed: BTreeSet<&'a str>,
    /// Each choice's argument and its keys.
    choices: Vec<(&'a str, BTreeSet<&'a str>)>,
    unknown: Vec<&'a str>,
}

fn source(code: &str) -> String {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/locales");
    std::fs::read_to_string(format!("{folder}/{code}.ftl")).unwrap()
}

fn messages(source: &str) -> Messages<'_> {
    let entries = fluent_syntax::parser::parse(source).unwrap().body;
    let message = |entry| match entry {
        Entry::Message(it) => Some((it.id.name, it.value?)),
        _ => None,
    };
    entries.into_iter().filter_map(message).collect()
}

impl<'a> Uses<'a> {
    fn of(id: &str, all: &Messages<'a>) -> Self {
        let mut uses = Self::default();
        uses.pattern(&all[id], all);
        uses
    }

    fn pattern(&mut self, pattern: &Pattern<&'a str>, all: &Messages<'a>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { .. } => {}
                PatternElement::Placeable { expression } => match expression {
                    Expression::Inline(it) => self.inline(it, all),
                    Expression::Select { selector, variants } => {
                        self.choice(selector, variants, all);
                    }
                },
            }
        }
    }

    fn inline(&mut self, it: &InlineExpression<&'a str>, all: &Messages<'a>) {
        match it {
            InlineExpression::MessageReference { id, .. } => {
                match all.get(id.name) {
                    Some(pattern) => self.pattern(pattern, all),
                    None => self.unknown.push(id.name),
                }
            }
            other => self.printed.extend(argument(other)),
        }
    }

    fn choice(
        &mut self,
        selector: &InlineExpression<&'a str>,
        variants: &[Variant<&'a str>],
        all: &Messages<'a>,
    ) {
        let key = |variant: &Variant<&'a str>| match variant.key {
            VariantKey::Identifier { name } => name,
            VariantKey::NumberLiteral { value } => value,
        };
        let keys = variants.iter().map(key).collect();
        self.choices.push((argument(selector).unwrap_or_default(), keys));
        variants.iter().for_each(|it| self.pattern(&it.value, all));
    }

    fn arguments(&self) -> BTreeSet<&'a str> {
        let chosen_by = self.choices.iter().map(|it| it.0);
        self.printed.iter().copied().chain(chosen_by).collect()
    }

    /// The keys that name things, as `snowman` does, by their arguments.
    fn named_keys(&self) -> BTreeSet<(&'a str, &'a str)> {
        let is_name = |key: &&&str| {
            key.parse::<u32>().is_err()
                && !PLURALS.contains(key)
                && !["other", "yes", "no"].contains(key)
        };
        let mut all = BTreeSet::new();
        for (argument, keys) in &self.choices {
            all.extend(keys.iter().filter(is_name).map(|it| (*argument, *it)));
        }
        all
    }
}

fn argument<'a>(expression: &InlineExpression<&'a str>) -> Option<&'a str> {
    match expression {
        InlineExpression::VariableReference { id } => Some(id.name),
        InlineExpression::FunctionReference { arguments, .. } => {
            argument(arguments.positional.first()?)
        }
        _ => None,
    }
}

/// The plural forms that some whole number needs, and these keys lack.
fn missing_plurals(code: &str, keys: &BTreeSet<&str>) -> BTreeSet<String> {
    let language: LanguageIdentifier = code.parse().unwrap();
    let rules =
        PluralRules::create(language, PluralRuleType::CARDINAL).unwrap();
    let is_plural = PLURALS.iter().any(|it| keys.contains(it));
    let numbers =
        (0..=200).filter(|it| is_plural && !keys.contains(&*it.to_string()));
    let form = |number: u32| {
        format!("{:?}", rules.select(number).unwrap()).to_lowercase()
    };
    // The library still has a form that CLDR 42 took from Hebrew.
    let is_needed = |it: &String| (code, &**it) != ("he", "many");
    numbers
        .map(form)
        .filter(|it| is_needed(it) && !keys.contains(&**it))
        .collect()
}

/// What is wrong with a translation, a line for each fault.
fn faults(code: &str, source: &str, english: &str) -> Vec<String> {
    let (theirs, ours) = (messages(source), messages(english));
    let mut faults = Vec::new();
    for id in BTreeSet::from_iter(ours.keys().chain(theirs.keys())) {
        let found = match (ours.contains_key(id), theirs.contains_key(id)) {
            (true, false) => vec!["is missing".into()],
            (false, _) => vec!["is not in en.ftl".into()],
            _ => {
                compare(code, id, &Uses::of(id, &theirs), &Uses::of(id, &ours))
            }
        };
        faults.extend(found.iter().map(|it| format!("{code}: {id} {it}")));
    }
    faults
}

fn compare(code: &str, id: &str, theirs: &Uses, ours: &Uses) -> Vec<String> {
    let mut faults = Vec::new();
    let mut note = |what: &str, names: Vec<&str>| {
        faults.extend(names.iter().map(|name| format!("{what} {name}")));
    };
    let (used, offered) = (theirs.arguments(), ours.arguments());
    note("refers to no message", theirs.unknown.clone());
    note("has no argument", (&used - &offered).into_iter().collect());
    note("must show", (&ours.printed - &theirs.printed).into_iter().collect());
    let lacking = &ours.named_keys() - &theirs.named_keys();
    note("lacks the variant", lacking.into_iter().map(|it| it.1).collect());
    for (argument, keys) in &theirs.choices {
        let missing = missing_plurals(code, keys);
        note("lacks the plural", missing.iter().map(|it| &**it).collect());
        if id.starts_with("label-") {
            note("is a label, so cannot choose by", vec![argument]);
        }
    }
    faults
}

#[test]
fn every_catalogue_has_every_message_argument_and_plural_form() {
    let english = source("en");
    let all = languages()
        .flat_map(|(code, _)| faults(code, &source(code), &english));
    assert_eq!(Vec::from_iter(all).join("\n"), "");
}

#[test]
fn each_kind_of_fault_in_a_translation_is_found() {
    let english = "a = A\nb = { $n } { $m }\nc = { $x ->\n [sun] S\n *[moon] M\n}\nlabel-d = { $n }";
    let polish = "b = { $n ->\n [one] { $k }\n *[many] { $n } { q }\n}\nc = { $x ->\n *[moon] M\n}\nlabel-d = { $n ->\n *[other] { $n }\n}\ne = E";
    let wanted = [
        "pl: a is missing",
        "pl: b refers to no message q",
        "pl: b has no argument k",
        "pl: b must show m",
        "pl: b lacks the plural few",
        "pl: c lacks the variant sun",
        "pl: e is not in en.ftl",
        "pl: label-d is a label, so cannot choose by n",
    ];
    assert_eq!(faults("pl", polish, english), wanted);
}

#[test]
fn every_picture_pack_has_its_language() {
    for pack in packs::all().filter(|it| it.kind == Kind::Pictures) {
        let language = pack.language();
        let words = Catalogue::of(language.code()).unwrap();
        let is_leftwards = ["ar", "he"].contains(&words.code());
        assert_eq!(words.direction() == "rtl", is_leftwards, "{language}");
        assert_eq!(words.labels()["team-names"].split(',').count(), 6);
    }
}

#[test]
fn a_viewer_gets_the_first_language_of_theirs_that_there_is() {
    for (wanted, code) in
        [("", "en"), ("*", "en"), ("xx,pt-BR;q=0.8,en", "pt")]
    {
        assert_eq!(Catalogue::preferred(wanted).code(), code);
    }
    let why = Catalogue::of("xx").err().unwrap().to_string();
    assert!(why.contains("“xx”") && why.contains("en, ar, de"), "{why}");
}

#[test]
fn numbers_and_foreign_text_suit_the_sentence_around_them() {
    let say = |code, it: Refusal| {
        Catalogue::of(code).unwrap().say(Message::from(&it))
    };
    let long = || Refusal::WrongLength { typed: 1234, wanted: 5 };
    assert!(say("en", long()).contains("1,234"));
    assert!(say("de", long()).contains("1.234"));
    let again = || Refusal::RepeatedAnswer("A, B".into());
    assert!(say("he", again()).contains("\u{2068}A, B\u{2069}"));
    assert!(!say("de", again()).contains('\u{2068}'));
}
