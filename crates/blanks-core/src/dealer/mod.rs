//! What every face talks to: a [`Command`] goes in, and a [`View`] comes out.
//!
//! The dealer keeps the secret, judges what is typed and gets each guess its
//! reply. Slow thinking is handed back as a [`Job`], for the face to run
//! where it likes.

mod deck;
mod job;
mod news;
mod par;
mod reverse;
mod review;
mod run;
mod setup;
mod spelling;
mod support;
mod view;

pub use deck::Deck;
pub use job::{Job, Thought};
pub use news::{Ending, Finish, News};
pub use par::{Score, Standing};
pub use reverse::Named;
pub use review::{Figures, TurningPoint, Verdict};
pub use run::{Leg, Run};
pub use setup::{Clues, Corrupt, GameRecord, Keeper, Setup, Style};
pub use support::Given;
pub use view::{Key, KeyState, Step, View};

use std::sync::{Arc, OnceLock};

use crate::alphabet::{
    Letter, clean, foreign_letter, graphemes, numbers_differ,
};
use crate::game::{Game, Move, Refusal, Rules, Status};
use crate::secret::Secret;
use crate::solver::{Advice, Reason, Solver};
use job::{Conclusion, Task};

/// Something that the player asks for.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// A line or a key as it was typed: a letter, the whole answer, `?` for
    /// a hint or `!` for the clue. In a reverse game it is the reply to the
    /// computer's guess.
    Type(String),
    /// A try at the whole answer. Case, spacing and punctuation are forgiven.
    Answer(String),
    /// The solver's best letter. In a reverse game, its next guess.
    Hint,
    /// The clue, when clues are given on request.
    Clue,
    /// End the game as lost.
    GiveUp,
    /// Compare a finished game's guesses with the solver's.
    Review,
    /// In a reverse game, the cells that hold the computer's guess.
    Places(Vec<usize>),
    /// In a reverse game, withdraw the last reply.
    TakeBack,
    /// After a reverse game, the word that beat the computer.
    Name(String),
    /// The result of a [`Job`].
    Thought(Thought),
}

/// What came of a command: done, work to be run and sent back, or refused.
pub type Outcome = Result<Option<Job>, Refusal>;

/// One game and its secret.
pub struct Dealer {
    setup: Setup,
    game: Game,
    /// `None` when only the player knows it.
    secret: Option<Secret>,
    solver: Option<Arc<Solver>>,
    /// The solver's letter for the board as it stands.
    advice: Option<Advice>,
    review: Option<Vec<Verdict>>,
    par: OnceLock<Option<u32>>,
}

impl Dealer {
    /// Begins a game from its [`Setup`], or resumes one from its [`GameRecord`].
    /// Without a solver there are no match counts, hints or dodges.
    pub fn new(
        record: impl Into<GameRecord>,
        solver: Option<Arc<Solver>>,
    ) -> Result<Self, Corrupt> {
        let record = record.into();
        let (game, setup) = (record.replay()?, record.setup);
        let secret = setup.secret().map_err(|_| Corrupt)?;
        // A list in another script knows nothing about a typed secret.
        let solver = solver.filter(|solver| {
            let known = solver.lexicon().alphabet().letters();
            known.iter().any(|letter| setup.keys.contains(letter))
        });
        let advice = standing_hint(&game);
        let (review, par) = Default::default();
        Ok(Self { setup, game, secret, solver, advice, review, par })
    }

    /// The game as it should be saved.
    pub fn record(&self) -> GameRecord {
        GameRecord {
            setup: self.setup.clone(),
            moves: self.game.moves().to_vec(),
        }
    }

    /// Whether the game goes on, and if not, how it ended.
    pub fn status(&self) -> Status {
        self.game.status()
    }

    /// Whether there are hints, which in a run would leave nothing to miss.
    fn has_hints(&self) -> bool {
        self.solver.is_some() && self.setup.run.is_none()
    }

    /// The command that gets a game going, when the computer has to guess.
    pub fn opening(&self) -> Option<Command> {
        let waiting = self.setup.keeper == Keeper::Player
            && self.status() == Status::Playing
            && self.advice.is_none();
        waiting.then_some(Command::Hint)
    }

    /// Carries out a command. A refusal changes nothing.
    pub fn send(&mut self, command: Command) -> Outcome {
        let reverse = self.setup.keeper == Keeper::Player;
        match command {
            Command::Type(text) if reverse => self.take_reply(&clean(&text)),
            Command::Type(text) => self.judge(&clean(&text)),
            Command::Answer(text) => self.try_answer(&clean(&text)),
            Command::Hint => self.ask_advice(),
            Command::Clue => self.show_clue(),
            Command::GiveUp => self.play(Move::GiveUp),
            Command::Review => self.ask_review(),
            Command::Places(places) if reverse => self.take_places(&places),
            Command::TakeBack if reverse => self.take_back(),
            Command::Name(word) if reverse => self.take_name(&clean(&word)),
            Command::Places(_) | Command::TakeBack | Command::Name(_) => {
                Err(Refusal::NotNow)
            }
            Command::Thought(thought) => self.conclude(thought),
        }
    }

    /// [`Self::send`], doing any thinking on this thread.
    pub fn send_and_wait(&mut self, command: Command) -> Result<(), Refusal> {
        match self.send(command)? {
            Some(job) => self.send_and_wait(job.run()),
            None => Ok(()),
        }
    }

    /// Withdraws the last move, and gives it. Undo is a shorter replay.
    pub fn undo(&mut self) -> Result<Move, Refusal> {
        let mut record = self.record();
        let last = record.moves.pop().ok_or(Refusal::NothingToTakeBack)?;
        record.setup.named = None;
        let earlier = Self::new(record, self.solver.clone());
        *self = earlier.map_err(|_| Refusal::NotNow)?;
        Ok(last)
    }

    /// Makes again the move that [`Self::undo`] last gave.
    pub fn redo(&mut self, made: Move) -> Result<(), Refusal> {
        self.play(made).map(drop)
    }

    /// Decides what typed text is meant to be.
    fn judge(&mut self, text: &str) -> Outcome {
        self.game.check_playing()?;
        let strict = self.game.rules().is_strict();
        let letters = self.setup.letters(text);
        let outcome = match (text, &letters[..]) {
            ("", _) => Err(Refusal::Blank),
            ("?", _) if !strict => self.ask_advice(),
            ("!", _) if !strict => self.show_clue(),
            (_, []) => Err(Refusal::NotALetter),
            _ if self.game.rules().is_spelt() => self.try_answer(text),
            (_, &[one]) if graphemes(text).count() == 1 => self.guess(one),
            _ if strict => Err(Refusal::NotALetter),
            _ => self.try_answer(text),
        };
        match outcome {
            Err(refusal) if strict => self.play(slip(&refusal)),
            other => other,
        }
    }

    fn guess(&mut self, letter: Letter) -> Outcome {
        self.game.check_letter(letter)?;
        self.check_script(&[letter])?;
        if letter.is_never_first() && !self.setup.keys.contains(&letter) {
            return Err(Refusal::InsideASyllable);
        }
        match self.dodging(Task::DodgeLetter(letter)) {
            Some(job) => Ok(Some(job)),
            None => self.reply_to_letter(letter),
        }
    }

    fn try_answer(&mut self, text: &str) -> Outcome {
        self.game.check_playing()?;
        match self.game.rules() {
            Rules::Spelling => self.check_spelling(text)?,
            Rules::Dictation => self.check_dictation(text)?,
            _ => self.check_fit(text)?,
        }
        let mut refused = self.game.board().refused().iter();
        if let Some(tried) = refused.find(|it| self.setup.is_same(text, it))
            && !self.setup.is_answered_by(text)
        {
            return Err(Refusal::RepeatedAnswer(tried.clone()));
        }
        match self.dodging(Task::DodgeAnswer(text.to_owned())) {
            Some(job) => Ok(Some(job)),
            None => self.reply_to_answer(text),
        }
    }

    /// Refuses an answer that the board itself rules out, and so costs nothing.
    fn check_fit(&self, text: &str) -> Result<(), Refusal> {
        let (letters, board) = (self.setup.letters(text), self.game.board());
        let (typed, wanted) = (letters.len(), board.letter_count());
        let is_other_form =
            self.setup.written.is_some() && self.setup.is_answered_by(text);
        if numbers_differ(text, &board.spaced("")) {
            Err(Refusal::WrongNumber)
        } else if is_other_form {
            Ok(())
        } else {
            self.check_script(&letters)?;
            let misfit = Refusal::WrongLength { typed, wanted };
            (typed == wanted).then_some(()).ok_or(misfit)
        }
    }

    /// The classic rules charge for any letter, as they do for any slip.
    fn check_script(&self, letters: &[Letter]) -> Result<(), Refusal> {
        let foreign = foreign_letter(letters, &self.setup.keys)
            .filter(|_| !self.game.rules().is_strict());
        foreign.map_or(Ok(()), |letter| Err(Refusal::OtherScript(letter)))
    }

    fn dodging(&self, task: Task) -> Option<Job> {
        self.job(task).filter(|_| self.setup.keeper == Keeper::Adversary)
    }

    fn reply_to_letter(&mut self, letter: Letter) -> Outcome {
        let secret = self.secret.as_ref().ok_or(Refusal::NotNow)?;
        self.play(Move::Guess { letter, found: secret.find(letter) })
    }

    fn reply_to_answer(&mut self, text: &str) -> Outcome {
        let secret = self.secret.as_ref().ok_or(Refusal::NotNow)?;
        let found = if self.setup.is_answered_by(text) {
            secret.hidden_on(self.game.board())
        } else if self.game.rules() == Rules::Puzzle {
            return Err(Refusal::NotThePhrase);
        } else if self.game.rules().is_spelt() {
            return self.play(self.misspelling(text, secret));
        } else {
            Vec::new()
        };
        self.play(Move::Answer { text: self.setup.recorded(text), found })
    }

    fn ask_advice(&self) -> Outcome {
        self.game.check_playing()?;
        match self.advice {
            // Asking twice for one hint is not recorded as two.
            Some(_) => Ok(None),
            None if self.setup.run.is_some() => Err(Refusal::NoHelpInARun),
            None => self.job(Task::Advise).map(Some).ok_or(Refusal::NoHint),
        }
    }

    fn ask_review(&self) -> Outcome {
        match self.status() {
            Status::Playing => Err(Refusal::NotNow),
            _ if self.review.is_some() => Ok(None),
            _ => self.job(Task::Review).map(Some).ok_or(Refusal::NotNow),
        }
    }

    fn show_clue(&mut self) -> Outcome {
        match self.clue_is_waiting() {
            true if self.setup.clue.is_some() => self.play(Move::Clue),
            true => self.play(Move::Meaning),
            false if self.clue().is_some() => Ok(None),
            false if self.setup.run.is_some() => Err(Refusal::NoHelpInARun),
            false => Err(Refusal::NoClue),
        }
    }

    /// Acts on finished thinking, unless the game has moved on since.
    fn conclude(&mut self, thought: Thought) -> Outcome {
        if *thought.game != self.game {
            return Err(Refusal::NotNow);
        }
        match thought.conclusion {
            Conclusion::Advice(advice) => self.take_advice(advice),
            Conclusion::Review(verdicts) => {
                self.review = Some(verdicts);
                Ok(None)
            }
            Conclusion::Letter(letter, secret) => {
                self.change_secret(secret);
                self.reply_to_letter(letter)
            }
            Conclusion::Answer(text, secret) => {
                self.change_secret(secret);
                self.reply_to_answer(&text)
            }
        }
    }

    fn take_advice(&mut self, advice: Option<Advice>) -> Outcome {
        let mut advice = advice.ok_or(Refusal::NoHint)?;
        advice
            .reason
            .take_if(|_| self.solver.as_ref().is_some_and(|it| it.is_rough()));
        if self.setup.keeper == Keeper::Adversary {
            advice.reason = advice.reason.map(Reason::against_adversary);
        }
        if self.setup.keeper != Keeper::Player {
            let Advice { letter, reason } = advice;
            self.game.play(Move::Hint { letter, reason })?;
        }
        self.advice = Some(advice);
        Ok(None)
    }

    fn change_secret(&mut self, secret: Option<Secret>) {
        if let Some(secret) = secret {
            secret.text().clone_into(&mut self.setup.secret);
            self.secret = Some(secret);
        }
    }

    fn play(&mut self, made: Move) -> Outcome {
        let outdates_advice = !made.is_clue();
        self.game.play(made)?;
        self.advice.take_if(|_| outdates_advice);
        Ok(None)
    }
}

/// The hint that was given for the board as it stands, if one was.
fn standing_hint(game: &Game) -> Option<Advice> {
    match *game.moves().iter().rfind(|made| !made.is_clue())? {
        Move::Hint { letter, reason } => Some(Advice { letter, reason }),
        _ => None,
    }
}

/// The move that the classic rules charge in place of a refusal.
fn slip(refusal: &Refusal) -> Move {
    let repeated =
        matches!(refusal, Refusal::RepeatedHit(_) | Refusal::RepeatedMiss(_));
    Move::Slip { repeated }
}
