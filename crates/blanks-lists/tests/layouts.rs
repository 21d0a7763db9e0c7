//! Layouts that are easily mistaken for one another.

mod common;

use common::*;

#[test]
fn the_side_of_a_pair_that_repeats_is_the_category() {
    let wanted = "oak@tree / elm@tree / ash@tree / fig@fruit / plum@fruit";
    let file = "tree: oak\ntree: elm\ntree: ash\nfruit: fig\nfruit: plum";
    check(
        &[words(), phrases()],
        &[
            (file, wanted, "--column 1"),
            ("pet: cat\npet: dog", "cat@pet / dog@pet", "--column 1"),
            (&file.replace(": ", " - "), wanted, "--column 1"),
        ],
    );
}

#[test]
fn the_questions_of_a_form_name_its_columns() {
    all_give(
        "fig=Soft fruit",
        &[
            "Timestamp,Name,Which word did you pick?,Write a clue for it\n3/4/25 9:00,Jo,fig,Soft fruit",
            "Email address,Your name,Enter a word,Any hint?\nj@example.org,Jo,fig,Soft fruit",
            "Timestamp,Name,Fruit,Clue\n3/4/25 9:00,Jo,fig,Soft fruit",
            "Name,Secret word,Clue\nJo,fig,Soft fruit",
            "Name,Clue\nfig,Soft fruit",
            "Ord;Ledtråd\nfig;Soft fruit",
        ],
    );
}

#[test]
fn a_first_row_that_could_go_either_way_is_announced() {
    check(
        &[words()],
        &[
            (
                "Tree,Oddity\nOak,Grows acorns\nYew,Lives long",
                "Tree=Oddity / Oak=Grows acorns / Yew=Lives long",
                "--header yes",
            ),
            ("front,back,side\nup,down,over", "up=down", "--header no"),
        ],
    );
}

#[test]
fn numbered_headings_are_categories() {
    all_give(
        "fig@Unit 1 / plum@Unit 1 / pear@Unit 1 / lime@Unit 2",
        &["Unit 1\nfig\nplum\npear\n\nUnit 2\nlime"],
    );
    all_give(
        "fig=soft / lime=sour@Unit 2",
        &["Word,Clue\nfig,soft\n,\nUnit 2,\nWord,Clue\nlime,sour"],
    );
}

#[test]
fn counts_may_have_thousands_ranks_and_tags() {
    for file in [
        "fig 9,100\nplum 8,200\ngrow 1,300",
        "9,100 fig\n8,200 plum\n1,300 grow",
        "9100 fig n\n8200 plum n\n1300 grow v",
        "1 9100 fig n\n2 8200 plum n\n3 1300 grow v",
        "fig noun 9,100\nplum noun 8,200\ngrow verb 1,300",
    ] {
        check(&[words()], &[(file, "fig / plum / grow", "")]);
        let lexicon = list(file, &words()).lexicon;
        let first = lexicon.entries().next().unwrap();
        assert_eq!(first.commonness(), 9100.0, "{file}");
    }
}

#[test]
fn bold_type_and_parts_of_speech_are_no_part_of_an_entry() {
    all_give(
        "wilt=to droop / ripe=ready to eat",
        &[
            "1. wilt (v.) - to droop\n2. ripe (adj.) - ready to eat",
            "wilt (verb): to droop\nripe (adjective): ready to eat",
            "wilt (v./n.) to droop\nripe (adj) ready to eat",
            "Word,Clue\nwilt (v.),to droop\nripe,ready to eat",
            "- **wilt**: to droop\n- **ripe:** ready to eat",
            "**wilt** (v.) to droop\n**ripe** ready to eat",
        ],
    );
}

#[test]
fn a_clue_may_follow_a_bare_hyphen_or_be_on_the_next_line() {
    let wanted = "wilt=to droop / ripe=ready to eat";
    let hyphened = "wilt-to droop\nripe-ready to eat";
    check(&[words(), phrases()], &[(hyphened, wanted, "--format lines")]);
    all_give(wanted, &["wilt\nto droop\n\nripe\nready to eat"]);
}

#[test]
fn a_category_atop_a_group_of_rows_holds_for_them_all() {
    all_give(
        "oak@Trees / elm@Trees / fig@Fruit / plum@Fruit",
        &["Trees,oak\n,elm\nFruit,fig\n,plum"],
    );
}

#[test]
fn anki_fields_become_plain_text() {
    all_give(
        "pêche=soft & furry",
        &[
            "#html:true\np&ecirc;che\tsoft & furry",
            "<b>pêche</b> [sound:p.mp3]\tsoft&nbsp;&amp;<br>furry",
            "#html:true\n<ruby>pêche<rp>(</rp><rt>pesh</rt></ruby>\tsoft & furry",
            "#html:true\n<ruby>pê<RT lang=en>pe</ruby>che\tsoft &#38;<BR/>furry",
            "#html:true\n<a title='a > b'>pêche</a><!-- > -->\tsoft & furry",
            "#html:true\npêche<script>a<b; '<!--'</script>\t<style>p>b{}</style>soft & furry",
            "|Word|Clue|\n|-|-|\n|<ruby>pêche<rt>pesh</rt></ruby>|soft & furry|",
        ],
    );
    all_give(
        "less=a < b, b > a / love=I <3 <b> / more=b<a",
        &[
            "#html:true\nless\ta < b, b > a\nlove\tI <3 <i>&lt;b&gt;</i>\nmore\t<i>b</i><a",
        ],
    );
    all_give(
        "acorns=Oaks grow from …",
        &["#html:true\nOaks grow from {{c1::acorns::nuts}}\textra"],
    );
}

#[test]
fn a_refusal_names_its_cure() {
    let utf8 =
        blanks_lists::Options { encoding: "utf-8".parse().ok(), ..words() };
    let message = refusal(b"Word;Clue\nK\xe4fer;krabbelt", &utf8);
    assert!(message.ends_with("use --encoding."), "{message}");
    for (bytes, cure) in [
        (&b"a\xa7b\nc\xa7d"[..], "--encoding"),
        (b"[\"fig\" \"plum\"]", "Correct it"),
        (b"PK\x03\x04", "download it again"),
        (b"7\n9", "made of letters"),
    ] {
        let message = refusal(bytes, &words());
        assert!(message.contains(cure), "{message}");
    }
}

#[test]
fn a_slash_late_in_a_lone_run_of_entries_parts_no_pair() {
    let line = "accident(ally), actual(ly), address, busy/business";
    let lexicon = list(line, &phrases()).lexicon;
    assert_eq!(lexicon.len(), 4);
}
