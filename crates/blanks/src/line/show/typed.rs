//! Works out what a typed line asks for. The referee judges the rest.

use blanks_core::alphabet::{Lettering, reads_the_same};
use blanks_core::show::{
    Action, Command, Replacement, Sender, View, read_amount,
};

const HELP: &str = "\
On your turn
  Enter or spin    spin the wheel
  a letter         call a consonant, or buy a vowel
  solve ANSWER     solve the puzzle
  pass             give up the turn
In a toss-up
  your number      buzz
At any time
  /board           describe the board and the scores in words
  /quit            leave; blanks show --continue comes back
For the host
  /right, /wrong   judge a spoken answer
  /final           make the final spin
  /undo            take back the last move
  /score NAME N    set what a player has banked
  /replace         change a spoiled puzzle for another
  /pause           stop the clock
  /rematch         once there is a winner, play again
  /rematch LIST    the same, with more phrases from a pack or a saved list
Enter also skips the computers' moves.";

const PUZZLED: &str = "To answer, type solve and the whole answer. \
    For everything else, type /help.";

/// Where there is a choice of moves, a line that is shorter than the board by
/// more letters than this is taken for a mistyped command, and costs no turn.
const SLACK: usize = 2;

/// What to do about a line.
#[derive(Debug, PartialEq, Eq)]
pub enum Meaning {
    /// Give the referee a command.
    Send(Sender, Command),
    /// Begin a rematch, with more phrases from the list of this name.
    RematchFrom(String),
    /// Take the next line as an answer.
    Answer,
    /// Reply with this.
    Say(&'static str),
    /// Describe the board.
    Board,
    /// Just prompt again.
    Nothing,
    /// Leave.
    Quit,
}

/// Reads a line. `racing` says that a toss-up's cells appear by the clock.
pub fn read(line: &str, view: &View, racing: bool) -> Meaning {
    let line = line.trim();
    if let Some(order) = line.strip_prefix('/') {
        return read_order(order, view);
    }
    let (word, rest) = first_word(line);
    let tossing = view.seats.iter().any(|s| s.actions.contains(&Action::Buzz));
    match (word.as_str(), rest) {
        ("?" | "help" | "quit", "") => read_order(&word, view),
        ("y" | "yes", "") if view.winner.is_some() => send(Command::Rematch),
        ("" | "n" | "no", "") if view.winner.is_some() => Meaning::Quit,
        _ if view.winner.is_some() => Meaning::Say("Please type y or n."),
        ("", _) if view.may_hurry => send(Command::Hurry),
        _ if tossing => read_buzz(line, view, racing),
        ("", _) => read_enter(view),
        ("spin", "") => send(Command::Spin),
        ("pass", "") => send(Command::Pass),
        ("solve", "") if view.may(Action::Solve) => Meaning::Answer,
        ("buy", "") if view.may(Action::Buy) => {
            Meaning::Say("Type the vowel that you want.")
        }
        _ => read_letters(line, view),
    }
}

/// Reads the line after a bare `solve`.
pub fn read_answer(line: &str, view: &View) -> Meaning {
    match line.trim() {
        "" => Meaning::Nothing,
        order if order.starts_with('/') => read_order(&order[1..], view),
        text => send(Command::Solve { text: text.into() }),
    }
}

fn read_enter(view: &View) -> Meaning {
    if view.paused {
        send(Command::Resume)
    } else if view.may(Action::Spin) {
        send(Command::Spin)
    } else if view.host_actions.contains(&Action::Skip) {
        send(Command::Skip)
    } else {
        Meaning::Nothing
    }
}

/// Reads a letter, some picks or an answer, with or without its keyword.
fn read_letters(line: &str, view: &View) -> Meaning {
    let count = |text| Lettering::default().letters(text).len();
    let call = |text: &str| send(Command::Call { text: text.into() });
    let solve = |text: &str| send(Command::Solve { text: text.into() });
    let (typed, wanted) = (count(line), view.board.letter_count());
    let may_call = view.keys.iter().any(|key| key.callable);
    let (word, rest) = first_word(line);
    match word.as_str() {
        "buy" | "call" if count(rest) == 1 => call(rest),
        // An answer may itself begin with the word.
        "solve" if typed != wanted => solve(rest),
        "pick" if view.may(Action::Pick) => call(rest),
        _ if view.may(Action::Pick) => call(line),
        // A number alone is a buzz that came second.
        _ if typed > 0 && view.may_only_answer() => solve(line),
        _ if typed == 1 && (may_call || wanted > 1) => call(line),
        _ if !view.may(Action::Solve) => call(line),
        _ if typed + SLACK >= wanted => solve(line),
        _ => Meaning::Say(PUZZLED),
    }
}

fn read_buzz(line: &str, view: &View, racing: bool) -> Meaning {
    let buzz = |seat| Meaning::Send(Sender::Seat(seat), Command::Buzz);
    match (seat_named(line, view), &view.buzzers()[..]) {
        (Some(seat), _) if view.seats[seat].computer.is_none() => buzz(seat),
        (_, &[only]) if racing || reads_the_same(line, "buzz") => buzz(only),
        (_, []) if line.is_empty() => send(Command::Skip),
        _ if line.is_empty() && !racing => send(Command::Skip),
        _ => Meaning::Say("To buzz, type your number and press Enter."),
    }
}

fn read_order(order: &str, view: &View) -> Meaning {
    let (word, rest) = first_word(order);
    match word.as_str() {
        "help" | "?" => Meaning::Say(HELP),
        "board" => Meaning::Board,
        "quit" => Meaning::Quit,
        "right" => send(Command::Judge { right: true }),
        "wrong" => send(Command::Judge { right: false }),
        "final" => send(Command::FinalSpin),
        "rematch" if rest.is_empty() => send(Command::Rematch),
        "rematch" => Meaning::RematchFrom(rest.into()),
        "replace" => {
            send(Command::Replace { next: false, with: Replacement::Unused })
        }
        "undo" => send(Command::Undo),
        "pause" => send(Command::Pause),
        "resume" => send(Command::Resume),
        "score" => read_correction(rest, view).map_or(
            Meaning::Say("Type /score, a player's name and their new total."),
            send,
        ),
        _ => Meaning::Say("There is no such command; /help lists them."),
    }
}

fn read_correction(text: &str, view: &View) -> Option<Command> {
    let (name, total) = text.rsplit_once(char::is_whitespace)?;
    let total = read_amount(total).ok()?;
    Some(Command::Correct { seat: seat_named(name.trim(), view)?, total })
}

/// The seat with this number, counting from 1, or else this name.
fn seat_named(text: &str, view: &View) -> Option<usize> {
    let plain = Lettering::default();
    let number = text.parse::<usize>().ok().and_then(|n| n.checked_sub(1));
    number.filter(|&seat| seat < view.seats.len()).or_else(|| {
        let mut names = view.seats.iter().map(|s| plain.caseless(&s.name));
        names.position(|name| name == plain.caseless(text))
    })
}

/// The first word in lower case, and whatever follows it.
fn first_word(line: &str) -> (String, &str) {
    let (word, rest) =
        line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (Lettering::default().caseless(word).into_owned(), rest.trim())
}

/// One keyboard speaks for everyone, as the host may.
fn send(command: Command) -> Meaning {
    Meaning::Send(Sender::Host, command)
}
