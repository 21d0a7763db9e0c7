//! Encodings, the forms with a syntax of their own, and the limits.

mod common;

use blanks_lists::{Options, Reader, Reason};
use common::archives::*;
use common::*;
use encoding_rs::{
    SHIFT_JIS, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1253,
};

const CLUED: &str = "fig=soft & sweet / pêche=furry";

#[test]
fn utf16_needs_its_mark_or_its_name() {
    let bytes = |text: &str| {
        Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes))
    };
    assert_eq!(
        shown(&list(bytes("\u{feff}fig\r\npêche"), &words())),
        "fig / pêche"
    );
    let unmarked = bytes("fig\r\npêche");
    assert!(refusal(&unmarked, &words()).contains("--encoding utf-16le"));
    let named = Options { encoding: "utf-16le".parse().ok(), ..words() };
    assert_eq!(shown(&list(unmarked, &named)), "fig / pêche");
}

#[test]
fn a_legacy_encoding_is_guessed_aloud() {
    for (encoding, text) in [
        (WINDOWS_1252, "café\nélève\ngarçon"),
        (WINDOWS_1252, "niño\ncamión\nárbol"),
        (WINDOWS_1252, "Äpfel\nGemüse\nsüß"),
        (WINDOWS_1250, "jabłko\nśliwka\npomarańcza\nżółw"),
        (WINDOWS_1251, "груша\nслива\nяблоко"),
        (WINDOWS_1253, "αχλάδι\nμήλο\nσύκο"),
        (SHIFT_JIS, "りんご\nみかん\nぶどう"),
    ] {
        let list = list(encoding.encode(text).0, &words());
        assert_eq!(shown(&list), text.replace('\n', " / "));
        assert_eq!(
            list.report.warnings[0].option.as_deref(),
            Some("--encoding")
        );
    }
}

#[test]
fn a_named_encoding_settles_the_guess() {
    let mac = Options { encoding: "macintosh".parse().ok(), ..words() };
    let list = list(b"p\x90che", &mac);
    assert_eq!((&*shown(&list), list.report.warnings.len()), ("pêche", 0));
}

#[test]
fn a_stray_byte_in_a_stated_encoding_costs_only_its_own_line() {
    let list = list(b"\xEF\xBB\xBFp\xC3\xAAche\nfi\xFFg\nplum", &words());
    assert_eq!(shown(&list), "pêche / plum");
    assert_eq!(list.report.skipped.of(Reason::Unreadable), 1);
    assert!(list.report.warnings[0].message.contains("damaged"));
    all_give(
        "apple / damson / greengage",
        &["apple\nfi\0g\ndamson\ngreengage"],
    );
}

#[test]
fn joiners_stay_where_a_script_needs_them() {
    all_give("می\u{200c}روم=❤\u{fe0f}", &["\u{200f}می\u{200c}روم\t❤\u{fe0f}"]);
}

#[test]
fn json_may_take_any_usual_shape() {
    all_give(
        "fig / pêche",
        &[
            r#"["fig", null, "p\u00eache"]"#,
            r#"{"version": 2, "words": ["fig", "pêche"], "tags": ["x"]}"#,
            "```json\n// fruit\n[\"fig\", \"pêche\"]\n```\n",
            r#"{"fig": 1, "pêche": 1}"#,
            "['fig', NaN, -Infinity, Infinity, 'pêche']",
            r#"{"1": "fig", "2": "pêche"}"#,
            r#"[{"id": 1, "name": "fig"}, {"id": 2, "name": "pêche"}]"#,
        ],
    );
    all_give(
        CLUED,
        &[
            r#"[{"Hint": "soft & sweet", "word": "fig"}, {"word": "pêche", "Hint": "furry"}]"#,
            r#"[{"word": "fig", "hints": ["soft & sweet", "x"]}, {"word": "pêche", "hints": ["furry"]}]"#,
            r#"{"fig": "soft & sweet", "pêche": "furry"}"#,
            r#"[{"fig": "soft & sweet"}, {"pêche": "furry"}]"#,
            r#"{"fig": {"clue": "soft & sweet"}, "pêche": {"clue": "furry"}}"#,
            r#"[["fig", "soft & sweet"], ["pêche", "furry"]]"#,
            "{\"term\": \"fig\", \"clue\": \"soft & sweet\"}\n{\"term\": \"pêche\", \"clue\": \"furry\"}",
        ],
    );
    all_give(
        "oak@Trees / fig@Fruit",
        &[
            r#"{"Trees": ["oak"], "Fruit": ["fig"]}"#,
            r#"{"categories": {"Trees": [{"word": "oak"}], "Fruit": [{"word": "fig"}]}}"#,
            r#"[{"name": "Trees", "words": ["oak"]}, {"category": "Fruit", "items": ["fig"]}]"#,
        ],
    );
    all_give(
        "oak@Trees / cat@Names / fig@Fruit",
        &[r#"{"Trees": ["oak"], "Names": ["cat"], "Fruit": ["fig"]}"#],
    );
}

#[test]
fn a_repeated_key_loses_nothing() {
    all_give(
        "oak@Trees / fig@Fruit / elm@Trees",
        &[
            r#"{"Trees": ["oak"], "Fruit": ["fig"], "Trees": ["elm"]}"#,
            "Trees: [oak]\nFruit: [fig]\nTrees: [elm]",
            "var Trees = ['oak'], Fruit = ['fig']; Trees = ['elm'];",
        ],
    );
    let list = list("{fig: 'soft', oak: 'tall', fig: 'sweet'}", &words());
    assert_eq!(shown(&list), "fig=soft / oak=tall");
    assert_eq!(list.report.skipped.of(Reason::Duplicate), 1);
}

#[test]
fn an_anki_export_gives_its_fields_as_plain_text() {
    all_give(
        CLUED,
        &[
            "#separator:tab\n#html:true\n#guid column:1\n#tags column:4\n\"#a1\"\t<b>fig</b>[sound:f.mp3]\tsoft&nbsp;&amp;<br>sweet\tnoun\nb2\tpêche\t\"<img src=\"\"p.jpg\"\">furry\"\tnoun",
            "#separator:Semicolon\n#html:false\n#columns:Meaning;Word\nsoft & sweet;fig\nfurry;pêche",
        ],
    );
    all_give(
        "fig=soft@Fruit",
        &["#notetype column:1\n#deck column:2\nBasic\tFood::Fruit\tfig\tsoft"],
    );
}

#[test]
fn a_kvtml_clue_is_the_comment_or_else_the_translation() {
    let second = r#"<!DOCTYPE kvtml SYSTEM "kvtml2.dtd"><kvtml version="2.0">
        <identifiers><identifier id="0"><locale>fr</locale></identifier>
          <identifier id="1"><locale>en</locale></identifier></identifiers>
        <entries><entry><translation id="0"><text>fig</text><comment>soft &amp; sweet</comment>
          <comparison><text>figgier</text></comparison></translation>
          <translation id="1"><text>other</text></translation></entry>
        <entry><translation id="0"><text>p&#234;che</text></translation>
          <translation id="1"><text>furry</text></translation></entry></entries></kvtml>"#;
    let first = r#"<kvtml><e><o l="fr" r="soft &amp; sweet">fig</o><t l="en"/></e>
        <e><o>pêche</o><t>furry</t></e></kvtml>"#;
    all_give(CLUED, &[first, second]);
    for file in [
        first,
        second,
        "# language: fr\nfig",
        r#"{"lang": "fr", "words": ["fig"]}"#,
    ] {
        assert_eq!(
            list(file, &words()).lexicon.lettering().language,
            "fr".parse().ok()
        );
    }
}

#[test]
fn a_hunspell_dictionary_gives_its_stems() {
    all_give(
        "fig / plum / lime",
        &["3\n\tA notice\nfig/SM\nplum po:noun\nlime/12,34\tst:lime"],
    );
}

#[test]
fn a_far_away_cell_costs_a_spreadsheet_nothing() {
    let cells = [
        ("A1", "Orchard"),
        ("B3", "Clue"),
        ("C3", "Word"),
        ("B4", "soft &amp; sweet"),
        ("C4", "fig"),
        ("B5", "furry"),
        ("C5", "pêche"),
        ("XFD1048576", "stray"),
    ];
    let list = list(xlsx(&cells), &words());
    assert_eq!(shown(&list), CLUED);
    assert_eq!(list.report.examples.last().unwrap().line, 1_048_576);
}

#[test]
fn a_spreadsheet_with_one_column_may_have_a_header() {
    assert_eq!(
        shown(&list(xlsx(&[("A1", "Word"), ("A2", "fig")]), &words())),
        "fig"
    );
    assert_eq!(
        shown(&list(xlsx(&[("A1", "plum"), ("A2", "fig")]), &words())),
        "plum / fig"
    );
}

#[test]
fn sheets_are_categories_unless_they_are_notes() {
    let fruit = [(1, "Word|Clue"), (1_000_000, "|"), (2, "fig|soft<x:s/>one")];
    let trees =
        [(1, "Word"), (1, "oak<o:annotation><x:p>note</x:p></o:annotation>")];
    let file = ods(&[
        ("Fruit", &fruit),
        ("Notes", &[(1, "Remember")]),
        ("Trees", &trees),
    ]);
    let list = list(file, &words());
    assert_eq!(shown(&list), "fig=soft one@Fruit / oak@Trees");
    assert!(list.report.warnings[0].message.contains("“Notes”"));
}

#[test]
fn a_sheet_of_the_same_shape_borrows_the_header() {
    let file = ods(&[
        ("Fruit", &[(1, "Clue|Word"), (1, "soft|fig")]),
        ("Trees", &[(1, "tall|oak")]),
    ]);
    assert_eq!(
        shown(&list(file, &words())),
        "fig=soft@Fruit / oak=tall@Trees"
    );
}

#[test]
fn a_cell_merged_across_the_top_is_a_title() {
    let cells = [("A1", "Orchard"), ("A2", "fig"), ("A3", "plum")];
    let merged = r#"<mergeCells><mergeCell ref="A1:C1"/></mergeCells>"#;
    assert_eq!(
        shown(&list(xlsx_with(&cells, merged), &words())),
        "fig / plum"
    );
}

#[test]
fn several_files_are_one_list() {
    let options = words();
    let mut reader = Reader::new(&options);
    reader.read(b"Trees:\nOak\nelm").unwrap();
    let report = reader.read(br#"["oak", "fig"]"#).unwrap();
    let list = blanks_lists::List { lexicon: reader.finish(), report };
    assert_eq!(shown(&list), "Oak@Trees / elm@Trees / fig");
    assert_eq!(list.report.skipped.of(Reason::Duplicate), 1);
}

#[test]
fn each_refusal_names_its_cause() {
    let letters: String = ('一'..).take(257).flat_map(|c| [c, '\n']).collect();
    let cases: [(Vec<u8>, &str); 15] = [
        (" \n\n".into(), "is empty"),
        ("123\n---".into(), "no words"),
        ("A storm in a teacup\nRock and roll".into(), "--phrases"),
        (b"\x7fELF\x02\x01\0\0\0\0".into(), "binary"),
        ("%PDF-1.7\nobj".into(), "PDF"),
        ("<!DOCTYPE html>\n<p>\nfig\n</p>".into(), "web page"),
        ("[\"fig\",\n\"plum\"".into(), "line 2"),
        ("<kvtml><e><o>fig</o></e>".into(), "cut short"),
        (("[".repeat(9_999) + "\"fig\"").into(), "nests deeper"),
        (("<kvtml>".to_owned() + &"<a>".repeat(99)).into(), "nests deeper"),
        (letters.into(), "256 different letters"),
        (zipped(&[("collection.anki2", "")]), "Notes in Plain Text"),
        (bomb(), "64 MiB"),
        (ods(&[("A", &[(u32::MAX, &"fig".repeat(999))])]), "64 MiB"),
        (xlsx(&[("A1", "fig")])[..200].into(), "looks like a spreadsheet"),
    ];
    for (bytes, cause) in cases {
        let message = refusal(bytes, &words());
        assert!(message.contains(cause), "{cause} is not in: {message}");
    }
}
