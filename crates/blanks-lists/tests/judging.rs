//! Lists that have more than one reading, and the one that is taken.

mod common;

use blanks_lists::{Format, Options, Reason, Role, TableChoices};
use common::*;

#[test]
fn only_some_lines_need_have_clues() {
    all_give(
        "quince / fig=soft and sweet / plum=dark / sloe gin",
        &["quince\nfig - soft and sweet\nplum - dark\nsloe gin"],
    );
    let one = "ash\nelm\nfir\nyew\nbox\noak - has acorns";
    check(
        &[phrases()],
        &[(one, "ash / elm / fir / yew / box / oak=has acorns", "")],
    );
}

#[test]
fn a_stray_space_after_a_comma_does_not_join_two_cells() {
    let file =
        "word,clue,round\nash, grey ,2\nelm,tall,1\nfir,green,3\nyew,old,4";
    let wanted = "ash=grey / elm=tall / fir=green / yew=old";
    check(&[words(), phrases()], &[(file, wanted, "")]);
}

#[test]
fn a_clue_may_be_a_number_and_a_word_may_have_two() {
    all_give(
        "eins=1 / zwei=2 / drei=3",
        &["eins - 1\nzwei - 2\ndrei - 3", "eins,1\nzwei,2\ndrei,3"],
    );
    let file = "seal - a sea mammal\nseal - it closes a letter\nmole - a digger in lawns\nmole - a spy at work";
    assert_eq!(
        shown(&list(file, &words())),
        "seal=a sea mammal / mole=a digger in lawns"
    );
}

#[test]
fn any_mark_may_part_a_pair_or_follow_a_number() {
    let wanted = "at sea=lost / on ice=put off / in hand=being done";
    for mark in [" ## ", "/////", " ~ ", " => ", "@@", " <-> ", "---"] {
        all_give(wanted, &[&wanted.replace(" / ", "\n").replace('=', mark)]);
    }
    for mark in [" | ", "> ", "/ ", " = ", "# "] {
        let file = format!(
            "1{mark}at sea - lost\n2{mark}on ice - put off\n3{mark}in hand - being done"
        );
        all_give(wanted, &[&file]);
    }
    all_give(
        wanted,
        &["at sea - lost\non ice: put off\nin hand = being done"],
    );
    all_give(
        "fig=инжир / sweet pea=горошек",
        &["fig инжир\nsweet pea горошек"],
    );
}

#[test]
fn notes_in_brackets_do_not_turn_a_pair_round() {
    all_give(
        "pear (pair)=pera / plum (plam)=ameixa",
        &["pear (pair) = pera\nplum (plam) = ameixa"],
    );
}

#[test]
fn words_may_wrap_over_lines() {
    all_give(
        "fig / plum / lime / pear / date",
        &["fig, plum,\nlime, pear,\ndate"],
    );
}

#[test]
fn headings_are_categories_and_the_prose_under_them_is_skipped() {
    let wanted = "fig@Week 1 / plum@Week 1 / lime@Week 2 / pear@Week 2";
    all_give(
        wanted,
        &[
            "Week 1\nfig\nplum\n\nWeek 2\nlime\npear",
            "## Week 1\nfig\nplum\n## Week 2\nlime\npear",
            "Week 1\nLearn these before we meet on Friday.\nfig\nplum\nWeek 2\nlime\npear",
            "# Our words\n\n## Week 1\n\nSoft fruit\n\n- fig\n- plum\n\n## Week 2\n\n1. lime\n2. *pear*\n",
        ],
    );
}

#[test]
fn a_header_may_name_languages_in_any_language() {
    for header in [
        "French,English",
        "fr,en",
        "Französisch,Englisch",
        "法语,英语",
        "mot_fr,en",
    ] {
        let file = format!("{header}\nla figue,the fig\nmûr,ripe\nMai,May");
        all_give("la figue=the fig / mûr=ripe / Mai=May", &[&file]);
    }
    let names = list("English,Englisch\nFrench,Französisch", &words());
    assert_eq!(names.lexicon.len(), 2);
}

#[test]
fn a_header_may_repeat_or_be_unnamed() {
    all_give(
        "fig=figue / oak=chêne@Woods",
        &["EN,FR\nfig,figue\nWoods\nEN,FR\noak,chêne"],
    );
    all_give("fig=soft", &["Unnamed: 0,word,clue\n0,fig,soft"]);
}

#[test]
fn the_clue_is_the_translation() {
    for file in [
        "die Birne;die Birnen;pear;Die Birne ist reif.\nder Stein;die Steine;stone;Der Stein ist hart.",
        "die Birne;pear.png;pear\nder Stein;https://example.org/s;stone",
        "de,example,en\ndie Birne,Sie ist reif.,pear\nder Stein,Er ist hart.,stone",
        "die Birne;/ˈbɪʁnə/;pear\nder Stein;/ʃtaɪn/;stone",
    ] {
        assert_eq!(
            shown(&list(file, &words())),
            "die Birne=pear / der Stein=stone",
            "{file}"
        );
    }
}

#[test]
fn a_definition_may_hold_what_parts_the_cards() {
    all_give(
        "fig=soft; sweet / plum=dark / lime=sour",
        &[
            "fig\tsoft; sweet;plum\tdark;lime\tsour;",
            "fig,soft; sweet;plum,dark;lime,sour",
        ],
    );
    let file = "fig\tsoft\nand sweet\nplum\tdark\nlime\tsour";
    assert_eq!(
        shown(&list(file, &words())),
        "fig=soft and sweet / plum=dark / lime=sour"
    );
    let pasted = list("fig\tsoft\nquince\t\nplum\tdark", &words());
    assert_eq!(shown(&pasted), "fig=soft / quince / plum=dark");
}

#[test]
fn quotes_protect_a_hash_and_line_breaks() {
    all_give(
        "#tag=a label / fig=noun soft and sweet",
        &["Word,Clue\n\"#tag\",a label\nfig,\"noun\nsoft and\nsweet\""],
    );
}

#[test]
fn the_guard_against_formulas_comes_off() {
    all_give(
        "-ing=+ a verb;=doing / 'tis=@ home",
        &["Word,Clue,Category\n'-ing,'+ a verb;'=doing,\n'tis,'@ home,"],
    );
}

#[test]
fn semicolons_may_break_the_rows_of_a_board() {
    let file =
        "A BOWL OF;RIPE FIGS\nPLUM JAM\nUNDER THE;OLD OAK;TREE\nTHE LAST;PEAR";
    let wanted = "A BOWL OF RIPE FIGS / PLUM JAM / UNDER THE OLD OAK TREE / THE LAST PEAR";
    assert_eq!(shown(&list(file, &phrases())), wanted);
}

#[test]
fn labels_may_name_each_line_of_a_card() {
    all_give(
        "fig=soft / plum=dark",
        &["Term: fig\nMeaning: soft\n\nTerm: plum\nMeaning: dark"],
    );
}

#[test]
fn a_quiz_plays_its_right_answers() {
    all_give(
        "fig=Which is soft? / oak=Which has acorns?",
        &[
            "\"My\nquiz\",,,,\nQuestion #,Question Text,Answer 1,Answer 2,\"Correct Answer(s)\n(number)\"\n1,Which is soft?,nut,fig,2\n2,Which has acorns?,oak,elm,\"1,2\"\n3,,,,",
            "Question,A,B,Answer\nWhich is soft?,nut,fig,B\nWhich has acorns?,oak,elm,A",
            "Question,Correct Answer,Incorrect Answer 1,Incorrect Answer 2\nWhich is soft?,fig,nut,pip\nWhich has acorns?,oak,elm,ash",
        ],
    );
}

#[test]
fn a_doubt_names_the_other_reading_and_its_format_gives_it() {
    let file = "wilt\nto droop\nripe\nready to eat\nrot\nto go bad";
    let warning = list(file, &phrases()).report.warnings.remove(0);
    assert!(warning.message.ends_with("It could be one entry."), "{warning}");
    let other = Options { format: warning.format, ..phrases() };
    assert_eq!(shown(&list(file, &other)), file.replace('\n', " / "));
    let stacked = Options { format: Some(Format::Stacked), ..words() };
    assert_eq!(
        shown(&list("up\ndown\nin\nout", &stacked)),
        "up=down / in=out"
    );
}

#[test]
fn a_reading_that_still_looks_wrong_is_doubted() {
    let report =
        list("if (x) { go(); }\nwww.example.org\nfig", &phrases()).report;
    let said = &report.warnings.last().unwrap().message;
    assert!(said.contains("does not look like a word"), "{said}");
}

#[test]
fn a_list_with_clues_is_vocabulary_and_a_plain_one_is_not() {
    let file = "Word,Clue\nla figue,fig\nc'est,\nmûr/e,ripe\n(le) chêne,oak";
    let lexicon = list(file, &words()).lexicon;
    let played: Vec<_> = lexicon.entries().map(|it| it.text()).collect();
    assert_eq!(played, ["la figue", "c'est", "mûr", "chêne"]);
    assert_eq!(lexicon.filtered(|_| true).entry(2).written(), "mûr/e");
    let plain = list("fig\nc'est\nla figue\nplum", &words());
    assert_eq!(shown(&plain), "fig / plum");
    assert!(plain.report.needs_phrases);
    assert_eq!(
        list("AC/DC\nQueen\nAbba", &phrases()).lexicon.entry(0).text(),
        "AC/DC"
    );
}

#[test]
fn a_language_spells_with_its_own_marks() {
    for (code, word) in [
        ("ca", "til·la"),
        ("uk", "сім'я"),
        ("uk", "сім’я"),
        ("he", "צ׳יפס"),
        ("he", "צ'יפס"),
        ("haw", "pu'u"),
        ("haw", "‘ae"),
    ] {
        let mut options = words();
        assert!(refusal(word, &options).contains("--phrases"));
        options.lettering.language = code.parse().ok();
        assert_eq!(shown(&list(word, &options)), word);
    }
}

#[test]
fn a_tables_outline_can_be_corrected() {
    let file = "Word;Clue;Shelf\nfig;soft;top\nplum;dark;low";
    let outline = list(file, &words()).report.outline.unwrap();
    let roles: Vec<_> = outline.columns.iter().map(|it| it.role).collect();
    assert_eq!(roles, [Some(Role::Word), Some(Role::Clue), None]);
    assert_eq!(outline.has_header, Some(true));
    assert_eq!(outline.columns[2].examples, ["top", "low"]);
    let roles = [(2, Role::Word), (3, Role::Category)];
    let roles = roles.map(|(it, role)| (it.try_into().unwrap(), role)).into();
    let table = TableChoices { has_header: Some(false), roles };
    assert_eq!(
        shown(&list(file, &Options { table, ..words() })),
        "Clue@Shelf / soft@top / dark@low"
    );
}

#[test]
fn a_skipped_line_knows_what_it_would_be() {
    let report =
        list("Fruit:\nfig - soft\nplum - dark\nfig - sweet", &words()).report;
    let skipped =
        report.examples.iter().find(|it| it.reason == Reason::Duplicate);
    let restored = &skipped.unwrap().restored;
    assert_eq!((restored.place, &*restored.text), (2, "fig"));
    assert_eq!(restored.clue.as_deref(), Some("sweet"));
    assert_eq!(restored.category.as_deref(), Some("Fruit"));
}

#[test]
fn a_long_phrase_among_short_entries_is_not_prose() {
    let saying = "the apple never falls far from the tree";
    for file in [
        format!("Week 1\nfig\n{saying}\nplum"),
        format!("Word,Clue\nfig,soft\n{saying},\nplum,dark"),
    ] {
        assert_eq!(list(&file, &phrases()).lexicon.entry(1).text(), saying);
    }
}

#[test]
fn a_week_at_the_start_of_each_line_is_a_category_and_no_title() {
    for (file, wanted) in [
        (
            "Week 1: cat, hat, bat\nWeek 2: dog, log, fog",
            "cat@Week 1 / hat@Week 1 / bat@Week 1 / dog@Week 2 / log@Week 2 / fog@Week 2",
        ),
        (
            "Week 1,cat,purrs\nWeek 1,dog,barks\nWeek 2,emu,runs\nWeek 2,fox,is sly",
            "cat=purrs@Week 1 / dog=barks@Week 1 / emu=runs@Week 2 / fox=is sly@Week 2",
        ),
        (
            "pet: cat\npet: dog\nfarm: cow\nfarm: pig",
            "cat@pet / dog@pet / cow@farm / pig@farm",
        ),
    ] {
        assert_eq!(shown(&list(file, &phrases())), wanted);
    }
}

#[test]
fn a_title_may_have_a_colon_or_a_dash() {
    all_give(
        "rain / fog / hail",
        &[
            "Topic: Weather\nDate: 12 March\n\nrain\nfog\nhail",
            "Name: Sam\nClass: 3B\n\n1. rain\n2. fog\n3. hail",
            "1. rain 2. fog 3. hail",
        ],
    );
    all_give(
        "pan=bread / leche=milk / sal=salt",
        &["Spanish - Food\n\npan - bread\nleche - milk\nsal - salt"],
    );
    all_give(
        "rain@Weather / fog@Weather",
        &["---\ntitle: Words\n---\n\n# Weather\n\n- rain\n- fog"],
    );
}

#[test]
fn a_stray_blank_line_makes_no_title_and_no_cards() {
    check(
        &[phrases()],
        &[
            ("ice cream\n\ncake\npie", "ice cream / cake / pie", ""),
            ("cat\ndog\n\nfish\nbird", "cat / dog / fish / bird", ""),
            ("1. cat 2. ice cream 3. emu", "cat / ice cream / emu", ""),
        ],
    );
}

#[test]
fn capitals_or_an_indent_may_show_the_categories() {
    all_give(
        "Cat@PETS / Dog@PETS / Pie@FOOD / Jam@FOOD",
        &["PETS\nCat\nDog\n\nFOOD\nPie\nJam"],
    );
    all_give(
        "cat@Pets / dog@Pets / pie@Food / jam@Food",
        &["- Pets\n  - cat\n  - dog\n- Food\n  - pie\n  - jam"],
    );
}

#[test]
fn an_answer_is_the_entry_and_a_cells_number_comes_off() {
    all_give(
        "cat=What purrs? / dog=What barks?",
        &[
            "Q: What purrs?\nA: cat\n\nQ: What barks?\nA: dog",
            "|Word|Clue|\n|-|-|\n|1. cat|What purrs?|\n|2. dog|What barks?|",
        ],
    );
}

#[test]
fn a_plain_list_has_a_header_if_the_user_says_so() {
    let table = TableChoices { has_header: Some(true), roles: Vec::new() };
    assert_eq!(
        shown(&list("Animal\ncat\ndog", &Options { table, ..words() })),
        "cat / dog"
    );
}
