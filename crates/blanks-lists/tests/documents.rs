//! YAML, scripts, documents and exports, and the limits that hold for them.

mod common;

use blanks_lists::{Layout, MAX_UNPACKED_BYTES};
use common::archives::*;
use common::*;

const CLUED: &str = "fig=soft, sweet / pêche=furry";

#[test]
fn yaml_takes_the_shapes_that_json_does() {
    all_give(
        CLUED,
        &[
            "- term: fig\n  meaning: soft, sweet\n- term: pêche\n  meaning: >\n    furry\n",
            "---\nwords:\n  - {word: fig, clue: 'soft, sweet'}\n  - {word: pêche, clue: furry}",
            "fig: 'soft, sweet'\npêche: 'furry'",
            "```yaml\n- word: fig\n  clue: soft, sweet\n- word: pêche\n  clue: furry\n```",
            "Words:\n- fig - soft, sweet\n- pêche - furry",
        ],
    );
    all_give("no@Short / true@Short", &["Short:\n  - no\n  - \"true\""]);
}

#[test]
fn a_script_gives_its_literals_without_being_run() {
    all_give(
        CLUED,
        &[
            "// fruit\nexport const list: Card[] = [\n {word: 'fig', hint: \"soft, sweet\"}, // ]\n {word: 'pêche', hint: 'furry',},\n];\nplay(list[0]);",
            "{fig: 'soft, sweet', /* { */ pêche: 'furry',}",
            "[{\"word\": \"fig\", \"clue\": \"soft, sweet\"}, {\"word\": \"pêche\", \"clue\": \"furry\"},]",
            "cards = {'fig': 'soft, sweet', 'pêche': 'furry'}",
        ],
    );
    all_give(
        "oak@trees / fig@fruit",
        &["var trees = ['oak'];\nvar seen = [];\nvar fruit = ['fig'];"],
    );
    let sayings =
        list("let it be\nlet go [slowly]\nhold on tight", &phrases());
    assert_eq!(sayings.lexicon.len(), 3);
    assert!(refusal("const a = [b, c];", &words()).contains("a script"));
}

#[test]
fn markdown_gives_its_tables_lists_or_headings() {
    all_give(
        CLUED,
        &[
            "Learn these.\n\n| Clue | **Word** |\n|---|:-:|\n| soft, sweet | [fig](f.md) |\n| furry | `pêche` |",
            "# Words\n\n## Vocabulary\n\n- fig\n  - soft, sweet\n- pêche\n  - furry",
            "<table>\n<tr><th>Word</th><th>Clue</th></tr>\n<tr><td>fig</td><td>soft, sweet</td></tr>\n<tr><td>p&ecirc;che</td><td>furry</td></tr>\n</table>",
        ],
    );
    let file = "## wilt\nTo droop for want of any water.\n## ripe\nReady to be picked and eaten.\n## sap\nWhat rises in a tree in spring.";
    assert!(shown(&list(file, &phrases())).starts_with("wilt=To droop"));
}

#[test]
fn a_word_document_gives_its_paragraphs_lists_or_tables() {
    let plain = |text| paragraph("", text);
    let item =
        |text| paragraph(r#"<w:numPr><w:ilvl w:val="0"/></w:numPr>"#, text);
    let row = |a, b| {
        format!(
            "<w:tr><w:tc>{}</w:tc><w:tc>{}</w:tc></w:tr>",
            plain(a),
            plain(b)
        )
    };
    let heading = paragraph(r#"<w:pStyle w:val="Heading1"/>"#, "Week 3");
    let boxed = format!("<w:txbxContent>{}</w:txbxContent>", plain("Name"));
    for body in [
        plain("fig - soft, sweet") + &boxed + &plain("pêche - furry"),
        plain("By Friday") + &item("fig: soft, sweet") + &item("pêche: furry"),
        format!(
            "<w:tbl>{}{}{}</w:tbl>",
            row("Clue", "Word"),
            row("soft, sweet", "fig"),
            row("furry", "pêche")
        ),
        format!("<w:tbl>{}</w:tbl>", row("fig: soft, sweet", "pêche: furry")),
    ] {
        let list = list(docx(&(heading.clone() + &body)), &words());
        assert_eq!(
            shown(&list),
            "fig=soft, sweet@Week 3 / pêche=furry@Week 3",
            "{body}"
        );
        assert_eq!(list.report.layout, Layout::Docx);
    }
}

#[test]
fn a_moodle_glossary_gives_its_concepts() {
    all_give(
        "crab apple=Small & sour@Fruit",
        &[
            "<?xml version=\"1.0\"?><GLOSSARY><INFO><NAME>Ours</NAME><ENTRIES><ENTRY><CONCEPT>crab apple</CONCEPT>\
           <DEFINITION>&lt;b&gt;Small&lt;/b&gt; &amp;amp; sour</DEFINITION><ALIASES><ALIAS><NAME>crab</NAME></ALIAS></ALIASES>\
           <CATEGORIES><CATEGORY><NAME>Fruit</NAME></CATEGORY></CATEGORIES></ENTRY></ENTRIES></INFO></GLOSSARY>",
        ],
    );
}

#[test]
fn anki_needs_no_separator_and_gives_its_clozes() {
    all_give("higo=fig / pera=pear", &["#html:false\nhigo;fig\npera;pear"]);
    all_give(
        "梨の木=pear tree",
        &["#html:true\n梨[なし]の 木[き]\tpear tree"],
    );
    all_give(
        "Oaks grow=… from acorns",
        &[
            "#html:true\n{{c1::Oaks {{c2::grow::verb}}}} from acorns\t",
            "<span class=cloze>[...]</span> from acorns\t<b>Oaks grow</b> from acorns<br>extra",
        ],
    );
}

#[test]
fn hunspell_may_have_more_after_its_count() {
    for top in ["2 # by us", "2\t1"] {
        let file = format!("{top}\nfig/1,2\nm\\/s/3\nplum");
        assert_eq!(shown(&list(file, &phrases())), "fig / m/s / plum");
    }
}

#[test]
fn an_ods_file_gives_only_the_cells_on_show() {
    let cell = |attributes: &str, inside: &str| {
        format!(
            "<table-row><table-cell {attributes}>{inside}</table-cell></table-row>"
        )
    };
    let xml = [
        r#"<o:spreadsheet><style name="h"><table-properties display="false"/></style><table name="A">"#,
        &cell(r#"number-columns-spanned="2""#, "<p>Orchard</p>"),
        &cell("", "<p>fig</p><custom-shape><p>By Friday</p></custom-shape>"),
        &cell("", "<p>plum</p>"),
        r#"</table><table name="B" style-name="h">"#,
        &cell("", "<p>secret</p>"),
        "</table></o:spreadsheet>",
    ];
    let file = zipped(&[("content.xml", &xml.concat())]);
    assert_eq!(shown(&list(file, &words())), "fig / plum");
}

#[test]
fn xlsx_numbers_are_as_displayed() {
    let file = formatted(&[
        ("leap", 45351.0, "d mmmm yyyy"),
        ("noon", 0.5, "h:mm"),
        ("half", 0.5, "0%"),
    ]);
    assert_eq!(
        shown(&list(file, &words())),
        "leap=29 February 2024 / noon=12:00 / half=50%"
    );
}

#[test]
fn a_yaml_alias_is_never_expanded() {
    let mut file = String::from("a0: &a0 [fig, plum]\n");
    for level in 1..40 {
        let aliases = format!("*a{}, ", level - 1).repeat(9);
        file += &format!("a{level}: &a{level} [{aliases}]\n");
    }
    assert_eq!(list(file, &words()).lexicon.len(), 2);
}

#[test]
fn the_limits_hold_for_every_form() {
    let huge = "x".repeat(MAX_UNPACKED_BYTES);
    let cases: [(Vec<u8>, &str); 6] = [
        (format!("const a = {}", "[".repeat(99_999)).into(), "nests deeper"),
        (format!("a:\n{}x", "- ".repeat(99_999)).into(), "nests deeper"),
        (docx(&"<w:tbl>".repeat(99)), "nests deeper"),
        (format!("<GLOSSARY></a>{}", "<a>".repeat(99)).into(), "Moodle"),
        (format!("let a = ['{huge}']").into(), "64 MiB"),
        (format!("- word: a\n  clue: b\n- word: {huge}").into(), "64 MiB"),
    ];
    for (bytes, cause) in cases {
        let message = refusal(bytes, &words());
        assert!(message.contains(cause), "{cause} is not in: {message}");
    }
}

#[test]
fn a_time_with_endless_decimals_keeps_its_value() {
    let code = format!("ss.{}", "0".repeat(24));
    let file = formatted(&[("noon", 0.5, &code)]);
    assert_eq!(shown(&list(file, &words())), "noon=0.5");
}
