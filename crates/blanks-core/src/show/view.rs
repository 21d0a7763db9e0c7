//! All that a face needs to draw a show, and all that a player may know.

use serde::Serialize;

use super::{Event, Level, Money, Part, Prompt, Puzzle, Stage, Tile, Wedge};
use crate::alphabet::Letter;
use crate::board::Board;

/// Who is looking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    /// The screen that everyone sees.
    Stage,
    /// The player in this seat.
    Seat(usize),
    /// The host, in private.
    Host,
}

/// Something that may be done now: one control on a face.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// `Command::Spin`.
    Spin,
    /// `Command::Call` with a callable key, which costs nothing.
    Call,
    /// `Command::Call` with a vowel, at [`View::vowel_price`].
    Buy,
    /// `Command::Call` with one or more of the bonus round's picks.
    Pick,
    /// `Command::Solve`.
    Solve,
    /// `Command::Pass`.
    Pass,
    /// `Command::Buzz`.
    Buzz,
    /// `Command::Judge`.
    Judge,
    /// `Command::FinalSpin`.
    FinalSpin,
    /// `Command::Replace`, for the puzzle on the board.
    Replace,
    /// `Command::Skip`.
    Skip,
    /// `Command::Undo`.
    Undo,
    /// `Command::Redo`.
    Redo,
    /// `Command::Correct`.
    Correct,
    /// `Command::Pause`.
    Pause,
    /// `Command::Resume`.
    Resume,
}

/// A step that the show takes by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Step {
    /// A computer has to think. Run `Referee::job` instead of ticking.
    Think,
    /// A computer moves or buzzes.
    Computer,
    /// A toss-up turns a cell.
    Reveal,
    /// A person's time runs out. Only this wait is worth a countdown.
    TimeUp,
    /// The next puzzle goes up.
    Next,
}

/// The next automatic step, and when to call `Referee::tick` for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Due {
    /// Names this wait. Start counting afresh only when it changes.
    pub id: usize,
    /// What will happen.
    pub step: Step,
    /// The whole wait, not counting any time for which the show is paused.
    pub after_ms: u64,
}

/// One seat, as everyone sees it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct SeatView {
    /// What the show calls them.
    pub name: String,
    /// How well they play, if they are a computer.
    pub computer: Option<Level>,
    /// Their money in this round, which only solving banks.
    pub round: Money,
    /// What they have banked.
    pub total: Money,
    /// In a rematch, that and all that they banked in the shows before.
    pub evening: Option<Money>,
    /// Whether they are out of this toss-up.
    pub locked_out: bool,
    /// What they may do now.
    pub actions: Vec<Action>,
}

/// One letter of the alphabet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[cfg_attr(feature = "types", ts(rename = "ShowKey"))]
pub struct Key {
    /// The letter.
    pub letter: Letter,
    /// Whether it is a vowel.
    pub vowel: bool,
    /// Whether it has been called, given or picked for this puzzle.
    pub used: bool,
    /// Whether it is a bonus pick that is yet to be turned.
    pub picked: bool,
    /// Whether it is unused, and the seat to play may call it now.
    pub callable: bool,
}

/// Where the wheel last stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Spin {
    /// The index of the wedge.
    pub wedge: usize,
    /// Tells spins apart: animate one when this rises.
    pub number: usize,
}

/// The show at one moment, for one [`Audience`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[cfg_attr(feature = "types", ts(rename = "ShowState"))]
pub struct View {
    /// Rises with every change, even an undo.
    pub turn: usize,
    /// The part of the show on the board; `None` before the first.
    pub stage: Option<Stage>,
    /// What its title says.
    #[serde(skip)]
    pub part: Option<Part>,
    /// The puzzle's category.
    pub category: Option<String>,
    /// The board as rows of equal length, each in reading order.
    pub rows: Vec<Vec<Tile>>,
    /// Whether reading order is from right to left.
    pub right_to_left: bool,
    /// The same cells in one line, for reading aloud.
    pub board: Board,
    /// The answer: for the host, and for all once the puzzle has ended.
    pub answer: Option<String>,
    /// The bonus prize, on the same terms.
    pub prize: Option<Money>,
    /// The latest wrong answers typed for this puzzle.
    pub wrong_answers: Vec<String>,
    /// The players, in the order of their turns.
    pub seats: Vec<SeatView>,
    /// The seat whose view this is, if it is a seat's.
    pub you: Option<usize>,
    /// The seat that must decide something.
    pub on_turn: Option<usize>,
    /// The seat that has won the show.
    pub winner: Option<usize>,
    /// The wedges, clockwise, with this round's top amount.
    pub wheel: Vec<Wedge>,
    /// The latest spin for this puzzle.
    pub spin: Option<Spin>,
    /// What a vowel costs now.
    pub vowel_price: Money,
    /// The alphabet.
    pub keys: Vec<Key>,
    /// What the host may do now. The host may also act for any person.
    pub host_actions: Vec<Action>,
    /// Whether anyone may send `Command::Hurry`.
    pub may_hurry: bool,
    /// For the host alone, the part that is to come next, with its puzzle.
    #[serde(skip)]
    pub coming: Option<(Part, Puzzle)>,
    /// For the host alone, how the move began that has just been undone.
    #[serde(skip)]
    pub undone: Option<Event>,
    /// What the show is waiting for.
    #[serde(skip)]
    pub awaiting: Prompt,
    /// The latest events, oldest first, each with a number that rises even
    /// after an undo.
    #[serde(skip)]
    pub events: Vec<(usize, Event)>,
    /// Whether play and all waits are frozen.
    pub paused: bool,
    /// What will happen if nobody acts.
    pub due: Option<Due>,
}

impl View {
    /// The seats of people, as opposed to computers.
    pub fn people(&self) -> impl Iterator<Item = usize> {
        (0..self.seats.len()).filter(|&it| self.seats[it].computer.is_none())
    }

    /// The people who may buzz now.
    pub fn buzzers(&self) -> Vec<usize> {
        let may_buzz =
            |&seat: &usize| self.seats[seat].actions.contains(&Action::Buzz);
        self.people().filter(may_buzz).collect()
    }

    /// The person whose turn it is, if it is a person's.
    pub fn player(&self) -> Option<usize> {
        self.people().find(|&seat| Some(seat) == self.on_turn)
    }

    /// Whether it is a person's turn, and they may do this.
    pub fn may(&self, action: Action) -> bool {
        self.player()
            .is_some_and(|it| self.seats[it].actions.contains(&action))
    }

    /// Whether a person is asked for an answer, and for no letter or spin.
    pub fn may_only_answer(&self) -> bool {
        let others = [Action::Spin, Action::Buy, Action::Call, Action::Pick];
        self.may(Action::Solve) && !others.into_iter().any(|it| self.may(it))
    }

    /// Whether a round is being played, so that its money counts.
    pub fn is_in_round(&self) -> bool {
        matches!(self.stage, Some(Stage::Round(_))) && !self.board.is_solved()
    }
}
