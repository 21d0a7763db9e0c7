//! What line mode prints for a view.

use blanks_app::sitting::Onward;
use blanks_app::words::{self, Catalogue, english};
use blanks_core::alphabet::width;
use blanks_core::dealer::{Keeper, Verdict, View};
use blanks_core::figure::Drawing;
use blanks_core::game::{Rules, Status};
use blanks_core::solver::Advice;

use super::{Look, classic};

/// What is said once, before a sitting's first game.
pub fn welcome(view: &View) -> Option<&'static str> {
    Some(match (view.rules, view.keeper) {
        (Rules::Classic, _) => classic::WELCOME,
        (Rules::Puzzle, _) => return None,
        _ if view.run.is_some() => {
            "A run: word after word, on one stock of misses, with no hints.\n\
             Par is what a good player would miss. Beat it to win a miss back."
        }
        (_, Keeper::Player) => {
            "I will guess your word. Tell me where each letter is, such as \
             1 3, or say no.\nSay undo to take back a reply."
        }
        (_, Keeper::Adversary) => {
            "Evil Hangman: I change my word to dodge you, but I never lie.\n\
             Type a letter, the whole answer, or ? for a hint."
        }
        _ => {
            "Let's play Hangman! Type a letter, the whole answer, or ? for a hint."
        }
    })
}

/// The prompt for the next move.
pub fn prompt(view: &View) -> String {
    match (view.rules, view.advice) {
        (_, Some(advice)) if view.keeper == Keeper::Player => {
            format!("{} ", words::computers_guess(advice))
        }
        (Rules::Puzzle, _) => "Guess a letter: ".into(),
        _ => "Your guess: ".into(),
    }
}

/// The question that follows a game.
pub fn onward(onward: Onward) -> String {
    let question = match onward {
        Onward::Again => "Play again?",
        Onward::NextWord => "Next word?",
        Onward::NewRun => "Another run?",
        Onward::Daily(daily) if daily.is_phrase => "Play the day's phrase?",
        Onward::Daily(_) => "Play the day's word?",
    };
    format!("{question} (y/n, or r to review) ")
}

/// The lines for a new position.
pub fn position(view: &View, look: &Look) -> Vec<String> {
    let mut lines = match view.rules {
        Rules::Classic => return classic::screen(view),
        Rules::Puzzle => puzzle(view),
        Rules::Standard { .. } | Rules::Spelling | Rules::Dictation => {
            hangman(view, look)
        }
    };
    let ending = [words::ending, words::meaning, words::par, words::run_news];
    lines.extend(ending.iter().filter_map(|it| it(view)).map(english));
    lines
}

/// The answer to a request that left the board as it was.
pub fn aside(before: &View, view: &View) -> Option<String> {
    match view.advice {
        _ if view.clue != before.clue => clue(view),
        Some(Advice { letter, reason }) => {
            let why = reason.map(|it| english(words::reason(letter, it)));
            Some(format!("Hint: try {letter}. {}", why.unwrap_or_default()))
        }
        None => clue(view),
    }
}

/// A review: the guess that mattered, and then a table.
pub fn review(verdicts: &[Verdict]) -> Vec<String> {
    let table = words::review_table(verdicts, Catalogue::english());
    let rows = [vec![table.headings], table.rows].concat();
    let widest = rows.iter().map(|row| width(&row[0])).max().unwrap_or(0);
    let line = |row: Vec<String>| {
        let [guess, result, best, before, after] =
            std::array::from_fn(|at| row.get(at).map_or("", String::as_str));
        let gap = " ".repeat(widest - width(guess));
        format!("{guess}{gap}  {result:6}  {best:6}  {before:>6}  {after:>5}")
    };
    let mut lines =
        Vec::from_iter(words::turning_point(verdicts).map(english));
    lines.extend(rows.into_iter().map(line));
    lines.extend(words::review_note(verdicts).map(english));
    lines
}

fn puzzle(view: &View) -> Vec<String> {
    let mut lines = Vec::new();
    if view.guesses == 0 {
        lines.extend(category(view).into_iter().chain(clue(view)));
    }
    lines.push(board(view));
    lines
}

fn hangman(view: &View, look: &Look) -> Vec<String> {
    let is_reverse = view.keeper == Keeper::Player;
    let mut lines = Vec::from_iter(
        view.news.as_ref().filter(|_| !is_reverse).map(english),
    );
    lines.push(String::new());
    lines.extend(view.drawing.into_iter().flat_map(|d| figure(d, look)));
    lines.extend([String::new(), board(view), String::new()]);
    if view.status == Status::Playing {
        lines.extend(words::leg(view).map(english));
        lines.extend(category(view).into_iter().chain(clue(view)));
        lines.extend(wrong_guesses(view));
        let facts = [words::misses_left, words::matches, words::doubt];
        lines.extend(facts.iter().filter_map(|fact| fact(view)).map(english));
    }
    lines
}

/// The board on one line, or on as many as a terminal needs to keep each
/// word whole.
fn board(view: &View) -> String {
    let columns = super::console::columns().unwrap_or(usize::MAX);
    wrapped(&view.board.spaced("_"), columns)
}

fn wrapped(board: &str, columns: usize) -> String {
    const GAP: &str = "   ";
    let mut lines: Vec<String> = Vec::new();
    for word in board.split(GAP) {
        match lines.last_mut() {
            Some(line) if width(line) + GAP.len() + width(word) <= columns => {
                line.extend([GAP, word]);
            }
            _ => lines.push(word.into()),
        }
    }
    lines.join("\n")
}

fn figure(drawing: Drawing, look: &Look) -> Vec<String> {
    if look.describe { vec![english(drawing)] } else { drawing.text() }
}

/// The wrong letters, and apart from them any wrong answers.
fn wrong_guesses(view: &View) -> Vec<String> {
    let letters = Some(view.wrong_letters()).filter(|it| !it.is_empty());
    let answers =
        Some(view.board.refused().join("; ")).filter(|it| !it.is_empty());
    let lines = match (letters, answers) {
        (None, None) => [Some("Wrong guesses: none".into()), None],
        (letters, answers) => [
            letters.map(|it| format!("Wrong guesses: {it}")),
            answers.map(|it| format!("Wrong answers: {it}")),
        ],
    };
    lines.into_iter().flatten().collect()
}

fn category(view: &View) -> Option<String> {
    Some(format!("Category: {}", view.category.as_ref()?))
}

fn clue(view: &View) -> Option<String> {
    match &view.clue {
        Some(clue) => Some(format!("Clue: {clue}")),
        None => (view.clue_waiting && view.turn == 0)
            .then(|| "Type ! for a clue.".into()),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_narrow_terminal_breaks_a_board_between_words() {
        let board = "_ _   A   _ _ _";
        assert_eq!(super::wrapped(board, 15), board);
        assert_eq!(super::wrapped(board, 14), "_ _   A\n_ _ _");
    }
}
