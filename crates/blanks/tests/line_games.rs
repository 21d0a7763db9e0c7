//! The games in line mode, played through pipes.

mod common;

use common::{Sandbox, with_list};

/// The text with a line for each character: a run of single-letter guesses.
fn keys(letters: &str) -> String {
    letters.chars().flat_map(|letter| [letter, '\n']).collect()
}

fn classic(secret: &str, typed: &str) -> String {
    let args = ["hangman", "--rules", "classic", "--secret", secret];
    Sandbox::new().output(&args, typed)
}

#[test]
fn a_classic_win_keeps_its_exact_wording() {
    let out = classic("ox", "x\nX\no\n");
    let (welcome, game) = out.split_once("\n\n").unwrap();
    assert!(welcome.starts_with("Let's play hangman!  I will pick a secret"));
    let expected = "\
Secret word:  - -
Letters guessed:
You have 6 wrong guesses left
Your guess: \nSecret word:  - X
Letters guessed: X
You have 6 wrong guesses left
Your guess: You already guessed this letter

Secret word:  - X
Letters guessed: X
You have 5 wrong guesses left
Your guess: \nSecret word:  O X

Congratulations, you guessed the word!
And you only had 1 wrong guesses
";
    assert_eq!(game, expected);
}

#[test]
fn a_classic_loss_lists_guesses_in_order_and_shows_the_word() {
    let out = classic("ox", "z\nb\nm\nox\n?\na\n");
    assert_eq!(out.matches("Please enter only a single letter").count(), 2);
    assert!(out.ends_with(
        "Letters guessed: B M Z\nYou have 1 wrong guesses left\n\
         Your guess: \nSorry you lost!\n\nSecret word: O X\n"
    ));
}

#[test]
fn classic_hangman_reads_words_txt_from_the_current_folder() {
    let sandbox = Sandbox::new();
    sandbox.file("words.txt", "yak");
    let out = sandbox.output(&["hangman", "--rules", "classic"], keys("yak"));
    assert!(out.contains("Secret word:  Y A K"), "{out}");
}

#[test]
fn a_phrase_puzzle_shows_marks_and_counts_only_real_guesses() {
    let typed = "123\nGo 2, go!\ng\ng\n7\nz\nO\n";
    let out = Sandbox::new().output(&["wheel"], typed);
    assert_eq!(out.matches("Enter a phrase: ").count(), 2);
    assert!(out.contains("\n_ _   2 ,   _ _ !\nGuess a letter: "), "{out}");
    assert!(
        out.ends_with("G O   2 ,   G O !\nHooray! It took you 3 guesses.\n")
    );
    assert!(!out.contains("Go 2"));
}

#[test]
fn a_typed_phrase_needs_no_pack_for_its_language() {
    let out = Sandbox::new().output(&["wheel", "--lang", "is"], "þú\nþ\nú\n");
    assert!(out.ends_with("It took you 2 guesses.\n"), "{out}");
}

#[test]
fn each_turn_shows_the_board_the_wrong_guesses_and_the_counts() {
    let sandbox = with_list("maple\nmango\nmelon\nmamma\nfig");
    let args = ["hangman", "-d", "list.txt", "--secret", "mango"];
    let out = sandbox.output(&args, keys("me"));
    assert!(out.contains("Wrong guesses: none\n6 misses left\n3 words match"));
    assert!(out.contains(
        "M _ _ _ _\n\nWrong guesses: E\n5 misses left\n1 word matches\n"
    ));
}

#[test]
fn the_figure_can_be_described_instead_of_drawn() {
    let args =
        ["hangman", "--secret", "ox", "--figure", "snowman", "--describe"];
    let out = Sandbox::new().output(&args, "z\n");
    assert!(out.contains("snowman") && !out.contains(['|', '\\']), "{out}");
}

#[test]
fn play_again_is_asked_again_after_a_typo_or_a_review() {
    let typed = "fig\nyse\nr\nY\nfog\nn\n";
    let args = ["hangman", "-d", "list.txt", "--misses", "1"];
    let out = with_list("fig").output(&args, typed);
    assert_eq!(out.matches("Play again?").count(), 4);
    assert!(out.contains("You won! The word was FIG."));
    assert!(out.contains("Guess  Result  Solver  Before  After\nFIG    hit"));
    assert!(out.contains("You lost. The word was FIG."));
}

#[test]
fn a_seed_repeats_a_sitting_in_which_no_word_repeats() {
    let sandbox = with_list("ant\nbee\ncat\ndog\nelk");
    let secrets = |seed| {
        let args =
            ["hangman", "-d", "list.txt", "--misses", "1", "--seed", seed];
        let out = sandbox.output(&args, "z\ny\n".repeat(5));
        let lost = out.lines().filter_map(|l| l.strip_prefix("You lost."));
        lost.map(String::from).collect::<Vec<_>>()
    };
    let first = secrets("1");
    assert_eq!(first, secrets("1"));
    assert_ne!(first, secrets("2"));
    assert_eq!(std::collections::HashSet::<_>::from_iter(first).len(), 5);
}

#[test]
fn a_clue_waits_to_be_asked_for_and_a_hint_names_a_letter() {
    let sandbox = with_list("word,clue,category\nooo,Three rings,Shapes");
    let args = ["hangman", "-d", "list.txt", "--clues", "ask"];
    let out = sandbox.output(&args, "!\n?\n");
    let (before, after) = out.split_once("Your guess:").unwrap();
    assert!(before.contains("Category: Shapes") && !before.contains("rings"));
    assert!(after.contains("Clue: Three rings") && after.contains("try O"));
}

#[test]
fn a_friends_secret_is_not_echoed() {
    let out = Sandbox::new().output(&["hangman", "--ask"], "zyzzyva\nz\n");
    assert!(out.contains("Z _ Z Z _ _ _") && !out.contains("zyzzyva"));
}

#[test]
fn the_computer_finds_a_word_from_honest_replies() {
    let args = ["hangman", "--reverse", "-d", "list.txt"];
    let out = with_list("aaa").output(&args, "three\n3\nno\nundo\n1 2 3\n");
    assert!(out.contains("Please give the number of letters"));
    assert!(out.contains("No word that I know fits your replies."));
    assert!(out.contains("I won! Your word was AAA."), "{out}");
}

#[test]
fn a_word_that_disproves_a_reply_is_said_to_be_no_win() {
    let args = ["hangman", "--reverse", "--misses", "1", "-d", "list.txt"];
    let out = with_list("aaa").output(&args, "3\nno\nzzzz\ncat\nn\n");
    assert_eq!(out.matches("What was it?").count(), 2);
    assert!(out.contains("does not fit CAT.\nThat is no win"), "{out}");
}

#[test]
fn a_picture_that_stands_in_for_a_language_waits_to_be_asked_for() {
    let shows_a_clue = |list: [&str; 2]| {
        let args = [&["hangman", "--seed", "1"][..], &list].concat();
        Sandbox::new().output(&args, "").contains("Clue:")
    };
    assert!(!shows_a_clue(["--lang", "it"]));
    assert!(shows_a_clue(["--pack", "pictures-it"]));
    assert!(shows_a_clue(["--lang", "es"]));
}

#[test]
fn the_end_of_input_leaves_cleanly_at_any_prompt() {
    for (args, typed) in [
        (&[][..], ""),
        (&["wheel"], ""),
        (&["wheel"], "hello\nh"),
        (&["hangman", "--ask"], ""),
        (&["hangman", "--reverse"], "4\n"),
        (&["hangman", "--rules", "classic"], "e\n"),
        (&["hangman", "--secret", "a"], "a\n"),
    ] {
        assert!(Sandbox::new().output(args, typed).ends_with('\n'));
    }
}

#[test]
fn a_closed_pipe_ends_the_game_quietly() {
    let sandbox = Sandbox::new();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = sandbox.command(&["hangman"]);
    command.stdout(writer);
    let outcome = common::finish(command, "e\n");
    assert_eq!((outcome.code, &*outcome.stderr), (Some(0), ""));
}

#[test]
fn a_line_over_the_limit_is_refused() {
    let run =
        |bytes| Sandbox::new().run(&["hangman"], "x".repeat(bytes) + "\r\n");
    assert_eq!(run(64 << 10).code, Some(0));
    let outcome = run((64 << 10) + 1);
    assert_eq!(outcome.code, Some(1));
    assert!(outcome.stderr.contains("64 KiB"));
}

#[test]
fn typed_control_characters_and_bad_bytes_never_come_back() {
    let args = ["hangman", "--secret", "orange"];
    let out = Sandbox::new().output(&args, b"\xff\xfe\n\x1b[Jorang\n");
    assert!(out.contains("Sorry, it is not") && !out.contains('\u{1b}'));
}

#[test]
fn options_that_clash_are_bad_usage() {
    for args in [
        &["hangman", "--rules", "classic", "--misses", "8"][..],
        &["hangman", "--evil", "--secret", "cat"],
        &["hangman", "--misses", "13"],
        &["hangman", "--window-size", "99"],
        &["hangman", "--secret", "123"],
        &["hangman", "--daily", "2026-02-30"],
        &["wheel", "--words", "-"],
    ] {
        assert_eq!(Sandbox::new().run(args, "").code, Some(2), "{args:?}");
    }
}

#[test]
fn completions_and_manual_pages_name_the_options() {
    let sandbox = Sandbox::new();
    assert!(sandbox.output(&["completions", "zsh"], "").contains("--vanish"));
    assert!(sandbox.output(&["man"], "").contains(".TH blanks"));
    sandbox.output(&["man", "--into", "pages"], "");
    let page = sandbox.folder().join("pages/blanks-hangman.1");
    assert!(std::fs::read_to_string(page).unwrap().contains("vanish"));
}
