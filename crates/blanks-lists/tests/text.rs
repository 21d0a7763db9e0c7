//! Lists as people type, paste and export them.

mod common;

use blanks_lists::{Format, Options, Reason, Report};
use common::*;

const FRUIT: &str = "fig / pêche / plum";
const CLUED: &str = "fig=soft, sweet / pêche=furry / plum=dark and round";

#[test]
fn line_ends_and_invisible_characters_change_nothing() {
    all_give(
        FRUIT,
        &[
            "\u{feff}fig\r\npêche\r\n\r\nplum",
            "fig\rpêche\rplum\r",
            "fig\r\r\npêche\u{2028}plum\u{1a}",
            "  fig\u{a0}\n\u{200b}pe\u{302}che\npêche\npl\u{ad}um\t\n",
            "fig\n\npêche\n\nplum\n",
        ],
    );
}

#[test]
fn bullets_numbers_quotes_and_trailing_separators_come_off() {
    all_give(
        FRUIT,
        &[
            "1. fig\n2. pêche\n3. plum",
            "1)fig\n2)pêche\n3)plum",
            "(1) fig\n(2) pêche\n(3) plum",
            "1 fig\n2 pêche\n3 plum",
            "1\tfig\n2\tpêche\n3\tplum",
            "1,fig\n2,pêche\n3,plum",
            "1 - fig\n2 - pêche\n3 - plum",
            "1: fig\n2: pêche\n3: plum",
            "#1 fig\n#2 pêche\n#3 plum",
            "a) fig\nb) pêche\nc) plum",
            "i. fig\nii. pêche\niii. plum",
            "- fig\n* pêche\n- [ ] plum",
            "-fig\n-pêche\n-plum",
            "\t\u{f0b7}\tfig\n\t•\tpêche\n◦plum",
            "fig;\npêche;\nplum",
            "fig,,\npêche,,\nplum,,",
            "\"fig\",\n\"pêche\",\n\"plum\"",
            "fig  # the best\npêche\nplum",
        ],
    );
}

#[test]
fn titles_and_comments_are_not_entries() {
    all_give(
        FRUIT,
        &[
            "# a list, with \"marks\": many\nfig\npêche\n#more\nplum",
            "```text\nfig\npêche\nplum\n```",
            "This week's words:\nfig\npêche\nplum",
            "Things we grow\n\nfig\npêche\nplum",
            "Term 2 - orchard\nMs Okoro\n\nfig\npêche\nplum",
            "Spelling list 7\nfig\npêche\nplum",
            "Fruit\n=====\nfig\npêche\nplum",
            "Fruit\n1. fig\n2. pêche\n3. plum",
            "Things we grow\n\nfig, pêche, plum",
            "Spelling list 7\nfig, pêche, plum",
        ],
    );
}

#[test]
fn a_lone_word_atop_a_plain_list_is_an_entry() {
    check(
        &[words(), phrases()],
        &[
            ("Fruit\n\nfig\nplum", "Fruit / fig / plum", ""),
            ("Word\nfig\nplum", "Word / fig / plum", "--column Word"),
        ],
    );
}

#[test]
fn headings_and_labels_are_categories() {
    let wanted = "fig@Fruit / plum@Fruit / lime@Fruit / oak@Trees / elm@Trees / ash@Trees";
    check(
        &[words(), phrases()],
        &[
            ("Fruit:\nfig\nplum\nlime\n\nTrees:\noak\nelm\nash", wanted, ""),
            ("Fruit\nfig\nplum\nlime\n\nTrees\noak\nelm\nash", wanted, ""),
            ("[Fruit]\nfig\nplum\nlime\n[Trees]\noak\nelm\nash", wanted, ""),
            (
                "Fruit: fig, plum, lime\nTrees: oak, elm, ash",
                wanted,
                "--format pairs",
            ),
            (
                "Fruit,Trees,Herbs\nfig,oak,mint\nplum,elm,sage",
                "fig@Fruit / oak@Trees / mint@Herbs / plum@Fruit / elm@Trees / sage@Herbs",
                "--header no",
            ),
        ],
    );
}

#[test]
fn a_list_may_run_along_its_lines() {
    all_give(
        FRUIT,
        &[
            "fig, pêche, plum\n",
            "fig,pêche,plum,",
            "fig; pêche; plum",
            "fig\tpêche\tplum",
            "fig、pêche、plum",
            "fig, pêche, and plum.",
            "['fig', 'pêche', 'plum']",
            "1. fig  2. pêche  3. plum",
        ],
    );
    let six = "fig / plum / lime / pear / date / kiwi";
    check(
        &[words(), phrases()],
        &[
            ("fig plum lime pear date kiwi", six, ""),
            ("fig, plum, lime, pear,\ndate, kiwi", six, ""),
            ("fig,plum,lime\npear,date,kiwi", six, "--column 1"),
            ("fig\tplum\tlime\tpear\ndate\tkiwi", six, "--column 1"),
            ("fig    plum   lime\npear   date   kiwi", six, "--column 1"),
        ],
    );
    check(
        &[words()],
        &[
            ("fig pêche plum", FRUIT, ""),
            ("fig plum lime\npear date kiwi", six, "--format lines"),
        ],
    );
}

#[test]
fn any_consistent_separator_gives_a_clue() {
    for separator in [
        " - ", " – ", "—", "- ", ": ", ":", " = ", " -> ", " :: ", "\t",
        " | ", ";", ",", "   ", " / ",
    ] {
        let file = CLUED.replace(" / ", "\n").replace('=', separator);
        all_give(CLUED, &[&file, &format!("Our orchard\n{file}")]);
    }
    all_give(
        CLUED,
        &[
            "fig (soft, sweet)\npêche (furry)\nplum (dark and round)",
            "Fruit\n\n1. fig - soft, sweet\n2. pêche – furry\n3. plum - dark and round",
            "Word - Meaning\nfig - soft, sweet\npêche - furry\nplum - dark and round",
            "Term 2 - orchard\n\nfig - soft, sweet\npêche - furry\nplum - dark and round",
        ],
    );
}

#[test]
fn a_clue_keeps_its_own_punctuation() {
    all_give(
        "fig=\"Soft\" - so they say / plum=\"dark / lime=ratio: 1",
        &[
            "fig\t\"Soft\" - so they say\nplum\t\"dark\nlime\tratio: 1",
            "fig: \"Soft\" - so they say\nplum: \"dark\nlime: ratio: 1",
        ],
    );
    check(
        &[words()],
        &[(
            "fig - soft\nplum\nlime - sour",
            "fig=soft / plum / lime=sour",
            "",
        )],
    );
}

#[test]
fn counts_become_commonness() {
    for file in [
        "fig 1200\npêche 80\nplum 3",
        "word count\nfig 1,200\npêche 80\nplum 3",
        "Word,Count\nfig,1200\npêche,80\nplum,3\nTotal,1283",
        "fig\t1200\npêche\t80\nplum\t3",
        "fig,1200\npêche,80\nplum,3",
        "fig: 1200\npêche: 80\nplum: 3",
        "   1200 fig\n     80 pêche\n      3 plum",
        "1 fig 1200 0.9\n2 pêche 80 0.1\n3 plum 3 0.0",
        "Rank;Frequency;Word\n1;1200;fig\n2;80;pêche\n3;3;plum",
    ] {
        all_give(FRUIT, &[file]);
        let lexicon = list(file, &words()).lexicon;
        let counts: Vec<_> =
            lexicon.entries().map(|it| it.commonness()).collect();
        assert_eq!(counts, [1200.0, 80.0, 3.0], "{file}");
    }
}

#[test]
fn a_header_names_the_columns_in_any_order() {
    all_give(
        CLUED,
        &[
            "Word,Clue\nfig,\"soft, sweet\"\npêche,furry\nplum,\"dark\nand round\"",
            "word,clue\nfig,soft, sweet\npêche, furry\nplum, \"dark and round\"",
            "sep=;\nOrchard;;\n;;\n#;HINT;Term\n1;soft, sweet;fig\n2;furry;pêche\n3;dark and round;plum",
            "Class:,4B\n\nQuestion,Answer\n\"soft, sweet\",fig\nfurry,pêche\ndark and round,plum",
            "| Spelling word | Meaning |\n|---|---|\n| fig | soft, sweet |\n| pêche | furry |\n| plum | dark and round |",
            "word_id\tExample\tWords\tClue 1\n7\tI ate it\tfig\tsoft, sweet\n9\tIt fell\tpêche\tfurry\n4\tA ripe one\tplum\tdark and round",
            "Word,Clue,Word,Clue\nfig,\"soft, sweet\",pêche,furry\nWord,Clue,Word,Clue\nplum,dark and round,,",
            "Ours;Theirs\nWord;Clue\nfig;soft, sweet\npêche;furry\nplum;dark and round",
            "Palabra;Pista\nfig;soft, sweet\npêche;furry\nplum;dark and round",
        ],
    );
    all_give("fig@1 / plum@2", &["Set,Word\r1,fig\r2,plum"]);
}

#[test]
fn columns_without_a_header_are_known_by_their_cells() {
    all_give(
        "fig=soft and sweet@Fruit / plum=dark@Fruit / oak=has acorns@Tree",
        &[
            "fig,soft and sweet,Fruit\nplum,dark,Fruit\noak,has acorns,Tree",
            "w1,fig,Fruit,soft and sweet\nw2,plum,Fruit,dark\nw3,oak,Tree,has acorns",
        ],
    );
    all_give(
        "fig=soft@Fruit / plum=dark red@Fruit / oak=has acorns@Tree / yew=red berries@Tree",
        &[
            "Fruit;fig;soft\nFruit;plum;dark red\nTree;oak;has acorns\nTree;yew;red berries",
        ],
    );
    all_give("pear=🍐 / lemon=🍋", &["🍐,pear\n🍋,lemon"]);
    check(
        &[words(), phrases()],
        &[
            (
                "It has acorns,oak\nIt weeps by rivers,willow",
                "oak=It has acorns / willow=It weeps by rivers",
                "--column 1",
            ),
            (
                "up,down\nfront,back\nin,out",
                "up=down / front=back / in=out",
                "",
            ),
        ],
    );
}

#[test]
fn punctuation_in_phrases_is_not_a_layout() {
    for file in [
        "Ready, steady, go\nA storm in a teacup\nRock 'n' roll",
        "Land ahoy, captain!",
        "Easy come, easy go",
        "a storm in a teacup",
        "Rock 'n' roll",
        "Happy New Year",
        "ice cream",
        "ice cream\nfig\nplum",
        "ice cream\nhot dog\napple pie",
        "101 Dalmatians\nJ. R. Hartley\n3.14 and so on\nCatch 22",
        "Mission: Impossible\nThe Third Man\nSpider-Man\nA Night at the Opera",
        "\"Quoted\" speech\n'Tis the season",
    ] {
        check(&[phrases()], &[(file, &file.replace('\n', " / "), "")]);
    }
}

#[test]
fn a_close_call_names_the_option_that_settles_it() {
    check(
        &[phrases()],
        &[
            (
                "Waste not, want not\nWell, I never",
                "Waste not, want not / Well, I never",
                "--format csv",
            ),
            (
                "Apollo 13\nCatch 22\nRoute 66",
                "Apollo 13 / Catch 22 / Route 66",
                "--format counts",
            ),
            (
                "Fruit;Notion\nfig;soft, sweet\npêche;furry\nplum;dark and round",
                CLUED,
                "--header no",
            ),
            ("fig pêche plum", FRUIT, "--format lines"),
            (
                "ice cream - cold\nhot dog - long",
                "ice cream=cold / hot dog=long",
                "",
            ),
            (
                "fig, a soft, sweet fruit\nplum, a dark one",
                "fig=a soft, sweet fruit / plum=a dark one",
                "",
            ),
        ],
    );
}

#[test]
fn options_overrule_appearances() {
    let format = |format| [Options { format: Some(format), ..phrases() }];
    check(&format(Format::Lines), &[("1. a, b\n#c", "1. a, b / #c", "")]);
    check(
        &format(Format::Grid),
        &[
            ("a,b\nc,d", "a / b / c / d", ""),
            ("Big Red Bus", "Big / Red / Bus", ""),
        ],
    );
    check(
        &format(Format::Counts),
        &[("Apollo 13\nCatch 22", "Apollo / Catch", "")],
    );
    check(&format(Format::Pairs), &[("Big: a, b, c", "Big=a, b, c", "")]);
    check(
        &format(Format::Csv),
        &[("Well, I never\nOh, my word", "Well=I never / Oh=my word", "")],
    );
    let columns = |names: &str| {
        let columns = names.split(',').map(|it| it.parse().unwrap()).collect();
        [Options { columns, ..words() }]
    };
    check(
        &columns("2"),
        &[("fig,figue\nplum,prune", "figue=fig / prune=plum", "")],
    );
    check(
        &columns("FR,3"),
        &[("en;fr;de\nfig;figue;Feige", "figue=Feige", "")],
    );
    check(&columns("word"), &[("Word\nfig\nplum", "fig / plum", "")]);
    assert_eq!(
        refusal("Word,Clue\nfig,soft", &columns("5")[0]),
        "it has no column 5. Its columns are: 1 (Word), 2 (Clue)."
    );
}

#[test]
fn a_system_dictionary_is_one_word_a_line() {
    let list = list("A\nA's\nAMD\nAMD's\nAachen\na\nabacus\n", &words());
    assert_eq!(shown(&list), "A / AMD / Aachen / abacus");
    assert_eq!(
        list.report.skipped.summary().unwrap(),
        "1 duplicate, 2 entries not all letters"
    );
}

#[test]
fn a_skipped_line_keeps_its_number_and_reason() {
    let file = "Word,Clue\nfig,\"soft\nand sweet\"\n\nFIG,again\n,lost\n1999,a year\nred\u{1b}[31m,x";
    let examples = list(file, &words()).report.examples;
    let found: Vec<_> =
        examples.iter().map(|it| (it.line, it.reason, &*it.text)).collect();
    assert_eq!(
        found,
        [
            (1, Reason::Header, "Word | Clue"),
            (4, Reason::Blank, ""),
            (5, Reason::Duplicate, "FIG"),
            (6, Reason::NoEntry, "lost"),
            (7, Reason::NotLetters, "1999"),
            (8, Reason::Unreadable, "red\u{fffd}[31m"),
        ]
    );
}

#[test]
fn a_report_counts_every_skip_but_keeps_few() {
    let report = list("fig\n".repeat(5_000), &words()).report;
    assert_eq!(report.skipped.of(Reason::Duplicate), 4_999);
    assert_eq!(report.examples.len(), Report::EXAMPLES);
}

#[test]
fn flashcards_may_have_semicolons_between_them() {
    all_give(
        "cat=it purrs / dog=it barks / emu=it runs",
        &[
            "cat,it purrs;dog,it barks;emu,it runs;",
            "cat\tit purrs;dog\tit barks;emu\tit runs\n",
        ],
    );
}

#[test]
fn long_sentences_are_phrases_even_without_full_stops() {
    let line = "The owl and the hen went down to the sea with a pot of jam and \
                a very small map";
    let file = format!("{line}\n{line} or two\n");
    let wanted = format!("{line} / {line} or two");
    check(&[phrases()], &[(&file, &wanted, "")]);
}
