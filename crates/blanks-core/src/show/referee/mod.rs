//! The driver that every face talks to: commands in, views out.

mod command;
mod hurry;
mod pace;
mod stock;
mod viewing;

pub use command::{Command, Replacement, Sender};
pub use pace::SPIN_MS;

use std::collections::VecDeque;

use rand::SeedableRng;
use rand::seq::IteratorRandom;
use rand_chacha::ChaCha8Rng;

use super::computer::Intent;
use super::rules::{Phase, Show};
use super::{BadSetup, Event, Move, Puzzle, Refusal, Setup};
use crate::alphabet::{Letter, clean, foreign_letter, numbers_differ};

/// The most characters in a typed answer, which is saved even if wrong.
pub const MAX_ANSWER_CHARS: usize = 500;

/// How many events and wrong answers a view holds: more than any move makes.
const RECENT: usize = 12;

/// Why a saved show cannot go on.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadSave {
    /// The set-up is unsound.
    #[error(transparent)]
    Setup(#[from] BadSetup),
    /// The move with this number, counting from 1, is against the rules.
    #[error("move {0} is against the rules")]
    Move(usize),
}

/// Separate sources of chance, so that a computer's whims say nothing of
/// the next spin. The draw of the puzzles has source 0.
#[derive(Clone, Copy)]
enum Luck {
    Move = 1,
    Whim,
    Form,
}

/// Runs one show: decides chance, enforces turns, and keeps the secrets.
#[derive(Clone, Debug)]
pub struct Referee {
    show: Show,
    /// The index of each move that an undo would go back to before.
    decisions: Vec<usize>,
    /// The latest events, each with its number.
    events: VecDeque<(usize, Event)>,
    /// During a hurry, the events that are being held back for its summary.
    unheard: Option<Vec<Event>>,
    /// How the move began that the latest undo took back, until another.
    undone: Option<Event>,
    /// Phrases from outside the set-up: see [`Self::lend`].
    lent: Vec<Puzzle>,
    /// What the computers have decided in this position, once they have.
    intent: Option<Intent>,
    paused: bool,
    turn: usize,
    /// The id of the wait that is running.
    wait: usize,
}

impl Referee {
    /// A show about to begin.
    pub fn new(setup: Setup) -> Result<Self, BadSetup> {
        let mut referee = Self {
            show: Show::new(setup)?,
            decisions: Vec::new(),
            events: VecDeque::new(),
            unheard: None,
            undone: None,
            lent: Vec::new(),
            intent: None,
            paused: false,
            turn: 0,
            wait: 0,
        };
        referee.announce(Event::Welcome);
        Ok(referee)
    }

    /// The show that a set-up and its moves describe.
    pub fn replay(setup: Setup, moves: &[Move]) -> Result<Self, BadSave> {
        let mut referee = Self::new(setup)?;
        for (index, step) in moves.iter().enumerate() {
            referee
                .play(step.clone())
                .map_err(|_| BadSave::Move(index + 1))?;
        }
        Ok(referee)
    }

    /// The set-up, for saving. It holds the answers.
    pub fn setup(&self) -> &Setup {
        &self.show.setup
    }

    /// The moves so far, for saving.
    pub fn moves(&self) -> &[Move] {
        &self.show.moves
    }

    /// Whether the show has a winner.
    pub fn is_over(&self) -> bool {
        self.show.phase == Phase::Over
    }

    /// Whether the host has made the final spin.
    pub fn has_made_final_spin(&self) -> bool {
        self.show.final_value.is_some()
    }

    /// Whether play and all waits are frozen.
    pub fn is_paused(&self) -> bool {
        self.paused
    }

    /// Whether a toss-up is open to any person.
    pub fn person_may_buzz(&self) -> bool {
        let may =
            |seat| self.is_person(seat) && self.show.check_buzz(seat).is_ok();
        !self.paused && (0..self.show.totals.len()).any(may)
    }

    /// Carries out a command, or says why not and changes nothing.
    pub fn handle(
        &mut self,
        sender: Sender,
        command: Command,
    ) -> Result<(), Refusal> {
        self.check_sender(sender, &command)?;
        let step = match (command, sender) {
            (Command::Skip, _) => return self.skip(),
            (Command::Hurry, _) => return self.hurry(),
            (Command::Undo, _) => return self.undo(),
            (Command::Pause, _) => return self.set_paused(true),
            (Command::Resume, _) => return self.set_paused(false),
            (Command::Buzz, Sender::Host) => return Err(Refusal::NotNow),
            (Command::Buzz, Sender::Seat(seat)) => Move::Buzz(seat),
            (Command::Spin, _) => self.spin(),
            (Command::Call { text }, _) => self.call(&text)?,
            (Command::Solve { text }, _) => self.answer(&text)?,
            (Command::Pass, _) => Move::Pass,
            (Command::Judge { right }, _) => Move::Judge(right),
            (Command::FinalSpin, _) => self.final_spin(),
            (Command::Replace { next, with }, _) => {
                self.replacement(next, with)?
            }
            (Command::Rematch, _) => self.rematch()?,
            (Command::Correct { seat, total }, _) => {
                Move::Correct { seat, total }
            }
        };
        self.play(step)
    }

    /// Whether this sender has the right to send such a command now.
    fn check_sender(
        &self,
        sender: Sender,
        command: &Command,
    ) -> Result<(), Refusal> {
        let seats = &self.setup().plan.seats;
        let acts =
            command.is_play() || matches!(command, Command::Judge { .. });
        match (sender, self.show.on_turn()) {
            _ if *command == Command::Hurry => Ok(()),
            (Sender::Host, _) if !acts => Ok(()),
            (Sender::Seat(_), _) if !command.is_play() => {
                Err(Refusal::HostOnly)
            }
            (Sender::Seat(seat), _) if !self.is_person(seat) => {
                Err(Refusal::NoSuchSeat)
            }
            _ if self.paused && command.is_play() => Err(Refusal::Paused),
            (Sender::Seat(seat), Some(turn)) if seat == turn => Ok(()),
            (Sender::Host, Some(turn)) if self.is_person(turn) => Ok(()),
            (_, Some(turn)) => {
                Err(Refusal::NotYourTurn(seats[turn].name.clone()))
            }
            (_, None) => Ok(()),
        }
    }

    /// Plays a move and announces what came of it.
    fn play(&mut self, step: Move) -> Result<(), Refusal> {
        let (index, before) = (self.moves().len(), self.show.phase);
        let is_decision = self.is_decision(&step);
        let is_aside = before != Phase::Over
            && matches!(step, Move::Correct { .. } | Move::Substitute(_));
        for event in self.show.play(step)? {
            self.announce(event);
        }
        if is_decision || self.is_over() || self.awaits_a_person() {
            self.sum_up();
        }
        self.undone = None;
        self.decisions.extend(is_decision.then_some(index));
        self.turn += 1;
        // One timer covers all of the bonus round's guesses.
        let guessing = [before, self.show.phase] == [Phase::Guessing; 2];
        let timed = guessing && self.is_person(self.show.seat);
        if !is_aside && !timed {
            self.begin_wait(None);
        }
        Ok(())
    }

    /// Whether a move about to be played is a person's doing.
    fn is_decision(&self, step: &Move) -> bool {
        match *step {
            Move::Next | Move::Reveal(_) | Move::Seal(_) | Move::Lot(_) => {
                false
            }
            Move::FinalSpin(_) | Move::Correct { .. } => true,
            Move::Replace(_) | Move::ReplaceFinal(_) => true,
            Move::Substitute(_) | Move::Rematch(_) => true,
            Move::Buzz(seat) => self.is_person(seat),
            _ => self.is_person(self.show.seat),
        }
    }

    fn is_person(&self, seat: usize) -> bool {
        let seat = self.setup().plan.seats.get(seat);
        seat.is_some_and(|seat| seat.computer.is_none())
    }

    fn undo(&mut self) -> Result<(), Refusal> {
        let kept = self.decisions.pop().ok_or(Refusal::NothingToUndo)?;
        let step = self.moves()[kept].clone();
        self.show = Self::replay(self.setup().clone(), &self.moves()[..kept])
            .expect("moves that were played once can be played again")
            .show;
        let events = match step {
            Move::Substitute(_) => vec![Event::Substituted],
            _ => self.show.clone().play(step).unwrap_or_default(),
        };
        (self.unheard, self.undone) = (None, events.into_iter().next());
        self.announce(Event::Undone);
        self.turn += 1;
        self.begin_wait(None);
        Ok(())
    }

    fn set_paused(&mut self, paused: bool) -> Result<(), Refusal> {
        if self.paused == paused || (paused && self.is_over()) {
            return Err(Refusal::NotNow);
        }
        self.sum_up();
        self.paused = paused;
        self.turn += 1;
        Ok(())
    }

    fn announce(&mut self, event: Event) {
        if let Some(unheard) = &mut self.unheard {
            return unheard.push(event);
        }
        let number = self.events.back().map_or(0, |last| last.0) + 1;
        self.events.push_back((number, event));
        self.events.drain(..self.events.len().saturating_sub(RECENT));
    }

    fn call(&self, text: &str) -> Result<Move, Refusal> {
        match self.letters(text) {
            picks if self.show.phase == Phase::Picking => {
                Ok(Move::Pick(picks))
            }
            letters if letters.len() == 1 => Ok(Move::Call(letters[0])),
            _ => Err(Refusal::NotALetter),
        }
    }

    /// An answer that is plainly a slip of the keyboard costs no turn.
    fn answer(&self, typed: &str) -> Result<Move, Refusal> {
        if typed.chars().count() > MAX_ANSWER_CHARS {
            return Err(Refusal::LongAnswer);
        }
        if self.is_over() {
            return Err(Refusal::Over);
        }
        self.show.check_solve()?;
        let foreign = foreign_letter(&self.letters(typed), &self.setup().keys);
        if let Some(letter) = foreign {
            return Err(Refusal::NoSuchKey(letter));
        }
        if numbers_differ(typed, self.show.secret().text()) {
            Err(Refusal::WrongNumber)
        } else {
            Ok(Move::Solve(clean(typed).into_owned()))
        }
    }

    fn letters(&self, text: &str) -> Vec<Letter> {
        let Setup { lettering, keys, .. } = self.setup();
        lettering.letters_among(text, keys)
    }

    fn spin(&self) -> Move {
        Move::Spin(self.draw(0..self.show.wheel().len()))
    }

    fn final_spin(&self) -> Move {
        let wheel = self.show.wheel();
        let paying = (0..wheel.len()).filter(|&i| wheel[i].cash().is_some());
        Move::FinalSpin(self.draw(paying))
    }

    fn draw(&self, among: impl Iterator<Item = usize>) -> usize {
        let mut rng = self.chance(Luck::Move, self.moves().len());
        among.choose(&mut rng).unwrap_or(0)
    }

    /// Chance depends on the seed and the move's number alone. A continued
    /// show thus goes as it would have, and undoing a spin repeats it.
    fn chance(&self, luck: Luck, number: usize) -> ChaCha8Rng {
        let mut rng = ChaCha8Rng::seed_from_u64(self.setup().seed);
        rng.set_stream((luck as u64) << 32 | number as u64);
        rng
    }
}
