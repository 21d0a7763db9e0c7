//! A show in progress, and the one mutator through which it changes.

mod bonus;
mod changes;
mod round;
mod running_order;
mod toss_up;

pub use running_order::Stage;

use super::event::Event;
use super::{
    BadSetup, MAX_AMOUNT, Money, Move, Puzzle, Refusal, Settings, Setup,
};
use crate::alphabet::{Letter, clean, graphemes, reads_the_same};
use crate::board::{Board, Found};
use crate::lexicon::{MAX_ENTRY_CHARS, answers};
use crate::secret::Secret;

/// What a show is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Phase {
    /// The next puzzle, or the first.
    Interval,
    /// A buzz, or the toss-up's next cell.
    Revealing,
    /// The answer of the seat that buzzed.
    Buzzed,
    /// A spin, a vowel or an answer.
    Choosing,
    /// A consonant, worth this much.
    Spun(Money),
    /// A letter, after the final spin.
    FinalLetter,
    /// An answer or a pass, after finding a letter there.
    FinalAnswer,
    /// The bonus prize to be drawn.
    Sealing,
    /// The leader's letters.
    Picking,
    /// The leader's answers.
    Guessing,
    /// Nothing: there is a winner.
    Over,
}

/// A set-up and its moves. Everything else here follows from those.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Show {
    pub setup: Setup,
    pub moves: Vec<Move>,
    pub phase: Phase,
    /// The seat to play, while one is.
    pub seat: usize,
    /// What each seat has banked.
    pub totals: Vec<Money>,
    /// The puzzle on the board, which stays there through an interval.
    pub current: Current,
    /// The stages begun so far.
    stages: Vec<Stage>,
    /// Who starts the first round.
    opener: usize,
    /// What a consonant pays, once the final spin has been made.
    pub final_value: Option<Money>,
    /// The set-up's puzzles, or those that the host has put in their place.
    pub puzzles: Vec<Puzzle>,
    secrets: Vec<Secret>,
    /// The phrases that have been put up or replaced, in any show so far.
    pub spent: Vec<Puzzle>,
    /// What each seat banked in each show before this rematch.
    pub earlier: Vec<Vec<Money>>,
    /// What the move being played has brought about so far.
    events: Vec<Event>,
}

/// All that lasts for one puzzle only.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Current {
    /// The puzzle's index in the set-up.
    pub puzzle: usize,
    pub board: Board,
    /// The places that the latest move turned.
    pub fresh: Vec<usize>,
    /// Each seat's money in this round.
    pub money: Vec<Money>,
    /// The seats that may not buzz.
    pub locked_out: Vec<usize>,
    pub wrong_answers: Vec<String>,
    /// The bonus round's letters, until all are picked.
    pub picks: Vec<Letter>,
    pub prize: Option<Money>,
    /// The latest spin's wedge, and the number of its move.
    pub spin: Option<(usize, usize)>,
    /// The turns that have passed since the last consonant was found, if
    /// only vowels remain.
    idle_turns: usize,
}

impl Current {
    fn new(puzzle: usize, board: Board, seats: usize) -> Self {
        Self {
            puzzle,
            board,
            fresh: Vec::new(),
            money: vec![0; seats],
            locked_out: Vec::new(),
            wrong_answers: Vec::new(),
            picks: Vec::new(),
            prize: None,
            spin: None,
            idle_turns: 0,
        }
    }
}

impl Show {
    /// The show before its first puzzle.
    pub fn new(setup: Setup) -> Result<Self, BadSetup> {
        let seats = setup.plan.seats.len();
        Ok(Self {
            secrets: setup.secrets()?,
            puzzles: setup.puzzles.clone(),
            opener: setup.opener,
            setup,
            spent: Vec::new(),
            earlier: Vec::new(),
            moves: Vec::new(),
            phase: Phase::Interval,
            seat: 0,
            totals: vec![0; seats],
            current: Current::new(0, Board::new(vec![], vec![]), seats),
            stages: Vec::new(),
            final_value: None,
            events: Vec::new(),
        })
    }

    /// Plays a move, and says what came of it. A refusal changes nothing.
    pub fn play(&mut self, step: Move) -> Result<Vec<Event>, Refusal> {
        let fresh = std::mem::take(&mut self.current.fresh);
        // Each rule makes all of its checks before it changes anything.
        self.apply(&step).inspect_err(|_| self.current.fresh = fresh)?;
        self.moves.push(step);
        Ok(std::mem::take(&mut self.events))
    }

    pub fn settings(&self) -> &Settings {
        &self.setup.plan.settings
    }

    /// The answer to the puzzle on the board.
    pub fn secret(&self) -> &Secret {
        &self.secrets[self.current.puzzle]
    }

    fn written(&self) -> Option<&str> {
        self.puzzles[self.current.puzzle].written.as_deref()
    }

    /// The seat that must decide something, if one must.
    pub fn on_turn(&self) -> Option<usize> {
        use Phase::{Interval, Over, Revealing, Sealing};
        let idle = matches!(self.phase, Interval | Revealing | Sealing | Over);
        (!idle).then_some(self.seat)
    }

    /// Whether the seat to play may give an answer, or why not.
    pub fn check_solve(&self) -> Result<(), Refusal> {
        use Phase::{Buzzed, Choosing, FinalAnswer, Guessing};
        match self.phase {
            Buzzed | Choosing | FinalAnswer | Guessing => Ok(()),
            _ => Err(self.untimely()),
        }
    }

    pub fn is_vowel(&self, letter: Letter) -> bool {
        self.setup.lettering.is_vowel(letter)
    }

    fn apply(&mut self, step: &Move) -> Result<(), Refusal> {
        match *step {
            Move::Correct { seat, total } => self.correct(seat, total),
            Move::Rematch(ref puzzles) => self.rematch(puzzles),
            _ if self.phase == Phase::Over => Err(Refusal::Over),
            Move::Next => self.begin_next(),
            Move::Spin(wedge) => self.spin(wedge),
            Move::Call(letter) => self.call(letter),
            Move::Solve(ref text) => self.solve(text),
            Move::Judge(right) => self.answer(right, None),
            Move::Pass => self.give_up(Event::Passed(self.seat)),
            Move::TimeUp => self.give_up(Event::TimeUp(self.seat)),
            Move::Reveal(place) => self.reveal(place),
            Move::Buzz(seat) => self.buzz(seat),
            Move::FinalSpin(wedge) => self.final_spin(wedge),
            Move::Seal(prize) => self.seal(prize),
            Move::Pick(ref letters) => self.pick(letters),
            Move::Lot(seat) => self.draw_lots(seat),
            Move::Replace(ref puzzle) => self.replace(puzzle),
            Move::ReplaceFinal(ref puzzle) => self.replace_final(puzzle),
            Move::Substitute(ref puzzle) => self.substitute(puzzle),
        }
    }

    /// The refusal for a move out of its phase, which names what is due.
    fn untimely(&self) -> Refusal {
        match self.phase {
            Phase::Spun(_) => Refusal::ConsonantNeeded,
            Phase::FinalLetter => Refusal::LetterFirst,
            Phase::Picking => Refusal::WrongPicks(self.picks_wanted()),
            _ => Refusal::NotNow,
        }
    }

    fn expect(&self, phase: Phase) -> Result<(), Refusal> {
        if self.phase == phase { Ok(()) } else { Err(self.untimely()) }
    }

    fn solve(&mut self, text: &str) -> Result<(), Refusal> {
        self.check_solve()?;
        if self.setup.lettering.letters(text).is_empty() {
            return Err(Refusal::EmptyAnswer);
        }
        let said = self.setup.lettering.shown(&clean(text));
        let said = graphemes(&said).take(MAX_ENTRY_CHARS).collect();
        let right = answers(self.secret().text(), self.written());
        self.answer(
            right.iter().any(|it| reads_the_same(text, it)),
            Some(said),
        )
    }

    fn answer(
        &mut self,
        right: bool,
        said: Option<String>,
    ) -> Result<(), Refusal> {
        self.check_solve()?;
        if right {
            self.win_puzzle();
            return Ok(());
        }
        self.current.wrong_answers.extend(said.clone());
        self.events.push(Event::Wrong { seat: self.seat, said });
        match self.phase {
            Phase::Buzzed => self.lock_out(),
            Phase::Guessing => {}
            _ => self.pass_turn(),
        }
        Ok(())
    }

    fn give_up(&mut self, how: Event) -> Result<(), Refusal> {
        self.on_turn().ok_or(Refusal::NotNow)?;
        self.events.push(how);
        match self.phase {
            Phase::Buzzed => self.lock_out(),
            Phase::Picking => self.turn_picks(),
            Phase::Guessing => self.lose_puzzle(),
            _ => self.pass_turn(),
        }
        Ok(())
    }

    fn correct(&mut self, seat: usize, total: Money) -> Result<(), Refusal> {
        let score = self.totals.get_mut(seat).ok_or(Refusal::NoSuchSeat)?;
        if total > MAX_AMOUNT {
            return Err(Refusal::TooLarge);
        }
        *score = total;
        self.events.push(Event::Corrected { seat, total });
        if self.phase == Phase::Over {
            // The winner may be another now, or there may be a tie to break.
            self.phase = Phase::Interval;
        }
        self.end_if_decided();
        Ok(())
    }

    /// Turns the cells that hold a letter, and counts them.
    fn turn_letter(&mut self, letter: Letter) -> usize {
        let found = self.secret().find(letter);
        self.current.board.record(letter, &found);
        self.current.fresh.extend(found.iter().map(|found| found.place));
        found.len()
    }

    /// The letters that the board still hides.
    pub fn hidden(&self) -> Vec<Found> {
        self.secret().hidden_on(&self.current.board)
    }

    fn turn_cells(&mut self, cells: &[Found]) {
        self.current.board.reveal(cells);
        self.current.fresh.extend(cells.iter().map(|found| found.place));
    }
}
