//! What the rules return, as the sentences that players read.

use std::sync::Arc;

use blanks_app::words::{self, Catalogue, Message, english};
use blanks_core::alphabet::{Letter, Lettering};
use blanks_core::dealer::{Command, Dealer, Named, Setup, Style};
use blanks_core::figure::{Drawing, Figure, MAX_MISSES};
use blanks_core::game::Rules;
use blanks_core::lexicon::Lexicon;
use blanks_core::show::{Ask, Event, Picks, Prompt, Refusal, SeatView, Wedge};
use blanks_core::solver::{Question, Solver};

fn letter(text: &str) -> Letter {
    Lettering::default().letter(text).unwrap()
}

fn game(secret: &str, rules: Rules, typed: &[&str]) -> Dealer {
    let list = Lexicon::of(Lettering::default(), [secret]);
    let style = Style { rules, ..Style::default() };
    let setup = Setup::listed(list.entry(0), &list.alphabet().keys(), style);
    let mut dealer = Dealer::new(setup, None).unwrap();
    for text in typed {
        dealer.send_and_wait(Command::Type((*text).into())).unwrap();
    }
    dealer
}

fn ending(dealer: &Dealer) -> String {
    english(&dealer.view().ending.unwrap())
}

#[test]
fn each_ending_is_whole_sentences_with_one_stop() {
    let puzzle = game(
        "Hi!",
        Rules::Puzzle,
        &["a", "b", "c", "d", "e", "f", "g", "h", "i"],
    );
    assert_eq!(ending(&puzzle), "Hooray! It took you 9 guesses.");
    let lost = game("monk", Rules::Standard { misses: 1 }, &["e"]);
    assert_eq!(ending(&lost), "You lost. The word was MONK.");
    let won = game("Go on!", Rules::default(), &["go on"]);
    assert_eq!(ending(&won), "You won! The phrase was GO ON!");
    let mut given_up = game("orange", Rules::default(), &[]);
    given_up.send_and_wait(Command::GiveUp).unwrap();
    assert_eq!(ending(&given_up), "The word was ORANGE.");
}

#[test]
fn each_slip_has_its_own_message() {
    let mut dealer = game("orange", Rules::default(), &["o", "z"]);
    let slips = ["", "8", "ab", "O", "Z"];
    let message = |slip: &str| {
        english(&dealer.send_and_wait(Command::Type(slip.into())).unwrap_err())
    };
    assert_eq!(
        std::collections::HashSet::from(slips.map(message)).len(),
        slips.len()
    );
}

#[test]
fn a_named_word_is_set_beside_the_replies() {
    let named = Named { word: "CAA".into(), misplaced: Some(letter("a")) };
    assert_eq!(english(&named), "Your reply about A does not fit CAA.");
}

#[test]
fn the_reason_gives_the_count_and_the_chance() {
    let list = Lexicon::of(Lettering::default(), ["bat", "cat", "hat", "hut"]);
    let solver = Solver::new(Arc::new(list));
    let reason = |cells| {
        let board = blanks_core::board::Board::literal(
            cells,
            "",
            Lettering::default(),
        );
        let question =
            Question { misses_left: Some(1), ..Question::default() };
        let advice = solver.advise(&board, &question).unwrap();
        english(words::reason(advice.letter, advice.reason.unwrap()))
    };
    assert_eq!(reason("hu_"), "Only one answer fits, and T is in it.");
    assert_eq!(
        reason("_at"),
        "B is in 1 of the 3 answers that fit; no letter is in more. Good \
         play from here wins 33% of the time."
    );
}

fn figure(figure: Figure, misses: u32, limit: u32) -> String {
    english(Drawing { misses, ..Drawing::new(figure, limit) })
}

#[test]
fn six_misses_build_head_body_arms_and_legs() {
    assert_eq!(
        Vec::from_iter((0..=6).map(|misses| figure(
            Figure::Gallows,
            misses,
            6
        ))),
        [
            "The gallows stands empty.",
            "The scarecrow has gained his head and his hat.",
            "The scarecrow has gained his body and his scarf.",
            "The scarecrow has gained his left arm and his left hand.",
            "The scarecrow has gained his right arm and his right hand.",
            "The scarecrow has gained his left leg and his left boot.",
            "The scarecrow is complete.",
        ]
    );
}

#[test]
fn sentences_name_what_went_or_count_what_is_left() {
    assert_eq!(
        figure(Figure::Snowman, 2, 12),
        "The snowman has lost his hat."
    );
    assert_eq!(
        figure(Figure::Snowman, 1, 2),
        "The snowman has lost everything from his robin to his left arm."
    );
    assert_eq!(
        figure(Figure::Snowman, 10, 100),
        "The snowman has lost nothing more."
    );
    assert_eq!(figure(Figure::Flower, 11, 12), "The flower has 1 petal left.");
    assert_eq!(
        figure(Figure::Balloons, 1, 6),
        "The bear has 5 balloons left."
    );
    for misses in 1..MAX_MISSES {
        let sentences = [Figure::Gallows, Figure::Snowman]
            .map(|it| figure(it, misses, MAX_MISSES));
        assert!(
            sentences.iter().all(|it| it.contains(" his ")),
            "{sentences:?}"
        );
    }
}

fn seats() -> [SeatView; 2] {
    ["Red", "Blue"].map(|name| SeatView {
        evening: None,
        name: name.into(),
        computer: None,
        round: 0,
        total: 0,
        locked_out: false,
        actions: Vec::new(),
    })
}

#[test]
fn a_show_is_announced_with_names_plurals_and_grouped_amounts() {
    let unsolved =
        Event::Unsolved { answer: "PINE FOREST".into(), prize: None };
    for (event, sentence) in [
        (
            Event::Found { letter: letter("t"), count: 2, paid: 1300 },
            "There are 2 T's, for 1,300.",
        ),
        (
            Event::Found { letter: letter("e"), count: 1, paid: 0 },
            "There is one E.",
        ),
        (
            Event::Spun { seat: 0, wedge: Wedge::Bankrupt, lost: 1800 },
            "Red spins Bankrupt and loses 1,800!",
        ),
        (Event::OnlyVowels, "Only vowels remain."),
        (Event::NoVowels, "No vowels remain."),
        (unsolved, "Nobody solves it. It was \"PINE FOREST\"."),
    ] {
        assert_eq!(english(words::announcement(&event, &seats())), sentence);
    }
}

#[test]
fn the_picks_that_are_wanted_are_counted() {
    let asked =
        Prompt::Seat(1, Ask::Picks(Picks { consonants: 3, vowels: 1 }));
    assert_eq!(
        english(words::prompt(asked, &seats())),
        "Blue, pick 3 consonants and 1 vowel."
    );
    let refusal = |consonants, vowels| {
        english(&Refusal::WrongPicks(Picks { consonants, vowels }))
    };
    assert_eq!(refusal(1, 1), "Please pick 1 consonant and 1 vowel.");
    assert_eq!(refusal(2, 0), "Please pick 2 consonants.");
    assert_eq!(refusal(0, 1), "Please pick 1 vowel.");
}

#[test]
fn another_language_has_its_own_plurals_and_falls_back_to_english() {
    let polish = Catalogue::new(
        "pl",
        "misses-left = { $count ->\n [one] jedna\n [few] kilka\n *[many] wiele\n}\n\
         label-buzz-for = Dzwonek: { $name }",
    );
    let left = |misses| {
        let view = game("ox", Rules::Standard { misses }, &[]).view();
        polish.say(words::tally(&view))
    };
    assert_eq!([1, 3, 5].map(left), ["jedna", "kilka", "wiele"]);
    assert_eq!(
        polish.say(Message::named("room-full")),
        "Sorry, this room is full."
    );
    assert_eq!(polish.labels()["buzz-for"], "Dzwonek: {$name}");
    assert_eq!(Catalogue::preferred("xx-YY,en;q=0.5").code(), "en");
}
