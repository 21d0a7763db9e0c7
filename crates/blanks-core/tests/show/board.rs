use blanks_core::alphabet::Lettering;
use blanks_core::board::Board;
use proptest::prelude::*;

use crate::rig::*;

fn rows(phrase: &str) -> Vec<String> {
    let text = |tile: &Tile| match tile {
        Tile::Outside => " ".to_owned(),
        Tile::Empty => ".".to_owned(),
        Tile::Blank => "_".to_owned(),
        Tile::Shown { text, .. } => text.clone(),
    };
    let view = Rig::rounds(&[phrase]).act(solve(phrase)).view();
    view.rows.iter().map(|row| row.iter().map(text).collect()).collect()
}

fn fits(phrase: &str) -> bool {
    fits_the_board(&Board::literal(phrase, "", Lettering::default()))
}

#[test]
fn rows_of_12_14_14_and_12_are_balanced_and_centred() {
    #[rustfmt::skip]
    assert_eq!(rows("Out of the woods"), [
        " ............ ",
        "....OUT.OF....",
        "..THE.WOODS...",
        " ............ ",
    ]);
    #[rustfmt::skip]
    assert_eq!(rows("Don't count your merry-go-rounds before they"), [
        " DON'T.COUNT. ",
        ".YOUR.MERRY-..",
        "..GO-ROUNDS...",
        " BEFORE.THEY. ",
    ]);
}

#[test]
fn a_phrase_that_does_not_fit_gets_a_larger_board() {
    assert!(fits("Congratulation") && !fits("Congratulations"));
    assert_eq!(rows("Congratulations")[2], "CONGRATULATIONS.");
}

proptest! {
    #![proptest_config(crate::properties::config(32))]

    #[test]
    fn every_phrase_is_laid_out_whole(
        phrase in "[A-Z]{1,40}([ -][A-Z]{1,14}){0,10}",
    ) {
        let rows = rows(&phrase);
        prop_assert!(rows.iter().all(|row| row.len() == rows[0].len()));
        prop_assert!(rows[0].len() <= 24);
        prop_assert_eq!(rows.len() == 4, fits(&phrase));
        let laid = rows.concat().replace([' ', '.'], "");
        prop_assert_eq!(laid, phrase.replace(' ', ""));
    }
}
