//! A game as a player may see it.

use serde::Serialize;

use super::{
    Clues, Dealer, Ending, Finish, Keeper, Leg, Named, News, Run, Score,
    Setup, Verdict, news,
};
use crate::alphabet::{Language, Letter, is_right_to_left, spaced};
use crate::board::Board;
use crate::figure::Drawing;
use crate::game::{Game, Move, Rules, Status};
use crate::solver::Advice;

/// All that a face needs to draw a game. It holds no secret until the end.
#[derive(Clone, Debug, PartialEq)]
pub struct View {
    /// How many moves have been made.
    pub turn: usize,
    /// The rules in force.
    pub rules: Rules,
    /// Who replies to the guesses.
    pub keeper: Keeper,
    /// How the game stands for whoever is guessing.
    pub status: Status,
    /// The cells and the missed letters.
    pub board: Board,
    /// Whether the board reads from right to left.
    pub right_to_left: bool,
    /// The language of the secret, if it is known.
    pub language: Option<Language>,
    /// The alphabet, for a keyboard on the screen.
    pub keys: Vec<Key>,
    /// Every letter guessed, in alphabetical order.
    pub tried: Vec<Letter>,
    /// The wrong letters and wrong answers, as they were tried.
    pub wrong: Vec<String>,
    /// Whether there is a solver, and so a review.
    pub has_solver: bool,
    /// Whether there are hints.
    pub has_hints: bool,
    /// How each guess and hint went, which gives no letter away.
    pub trail: Vec<Step>,
    /// How many letters and answers have been tried.
    pub guesses: u32,
    /// How many moves have counted against the player.
    pub misses: u32,
    /// How many more misses lose the game, if any number does.
    pub misses_left: Option<u32>,
    /// The figure, in a game that can be lost.
    pub drawing: Option<Drawing>,
    /// How many entries of the solver's list fit the board.
    pub matches: Option<usize>,
    /// The clue, if it is on show. Until the end it has gaps for the answer.
    pub clue: Option<String>,
    /// Whether there is a clue to ask for.
    pub clue_waiting: bool,
    /// What the secret means, once the game has ended.
    pub meaning: Option<String>,
    /// The secret's category, if it is on show.
    pub category: Option<String>,
    /// What the last move did.
    pub news: Option<News>,
    /// The hint for this board; in a reverse game, the computer's guess.
    pub advice: Option<Advice>,
    /// How the game ended.
    pub ending: Option<Ending>,
    /// How it compares with par, once it has ended.
    pub score: Option<Score>,
    /// Its place in a run, and the run as it leaves it.
    pub run: Option<(Leg, Run)>,
    /// The word that beat the computer, once the player has named it.
    pub named: Option<Named>,
    /// The full board, once the game has ended.
    pub answer: Option<Board>,
    /// The review, once it has been asked for.
    pub review: Option<Vec<Verdict>>,
}

/// One key of the alphabet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct Key {
    /// Its letter.
    pub letter: Letter,
    /// What is known about it.
    pub state: KeyState,
}

/// What is known about a letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum KeyState {
    /// It has not been guessed.
    Untried,
    /// It is on the board.
    Hit,
    /// It is not in the secret.
    Miss,
}

/// How one move went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// It revealed something.
    Hit,
    /// It revealed nothing.
    Miss,
    /// It was no guess at all, but the classic rules charged for it.
    Slip,
    /// It was a hint.
    Hint,
}

impl View {
    /// The wrong letters alone, as they were tried.
    pub fn wrong_letters(&self) -> String {
        spaced(self.board.missed())
    }

    /// Whether the replies of a reverse game fit no known word.
    pub fn has_doubt(&self) -> bool {
        let has_replied = self.keeper == Keeper::Player && self.guesses > 0;
        has_replied && self.matches == Some(0)
    }

    /// Whether the person at the keys has won, whoever was guessing.
    pub fn player_won(&self) -> bool {
        use Finish::{ComputerLost, Uncovered, Won};
        let finish = self.ending.as_ref().map(|it| it.finish);
        matches!(finish, Some(Won | Uncovered(_) | ComputerLost))
    }

    /// Whether a word has beaten the computer, and has yet to be named.
    pub fn wants_name(&self) -> bool {
        (self.keeper, self.status) == (Keeper::Player, Status::Lost)
            && self.named.is_none()
    }
}

impl Dealer {
    /// The game as its player may see it.
    pub fn view(&self) -> View {
        let (game, board) = (&self.game, self.game.board());
        let over = self.status() != Status::Playing;
        let secret = self.secret.as_ref().filter(|_| over);
        let hides_all = self.setup.style.clues == Clues::Never;
        let named = self.named();
        let is_disproved =
            named.as_ref().is_some_and(|it| it.misplaced.is_some());
        View {
            turn: game.moves().len(),
            rules: game.rules(),
            keeper: self.setup.keeper,
            status: self.status(),
            board: board.clone(),
            right_to_left: self.is_right_to_left(),
            language: self.setup.lettering.language,
            keys: self.setup.keys.iter().map(|&it| key(it, game)).collect(),
            tried: self.tried(),
            wrong: game.moves().iter().filter_map(wrong_guess).collect(),
            has_solver: self.solver.is_some(),
            has_hints: self.has_hints(),
            trail: game.moves().iter().filter_map(step).collect(),
            guesses: game.guesses(),
            misses: game.misses(),
            misses_left: game.misses_left(),
            drawing: self.drawing(),
            matches: self.matches(),
            clue: self.clue().map(|it| self.without_the_answer(it)),
            clue_waiting: self.clue_is_waiting(),
            meaning: self.setup.meaning.clone().filter(|_| over),
            category: (self.setup.category.as_deref().filter(|_| !hides_all))
                .map(|it| self.without_the_answer(it)),
            news: news::latest(game, &self.setup),
            advice: self.advice,
            ending: news::ending(game, secret, &self.setup, is_disproved),
            score: self.score(),
            run: self.setup.run.map(|leg| (leg, leg.after(game))),
            named,
            answer: secret.map(|secret| secret.solved()),
            review: self.review.clone(),
        }
    }

    /// The clue, or else the meaning, if the player may see it.
    pub(super) fn clue(&self) -> Option<&str> {
        let was_asked = self.game.moves().iter().any(Move::is_clue);
        let is_given = self.setup.style.clues == Clues::Always
            && self.setup.clue.is_some();
        self.any_clue().filter(|_| is_given || was_asked)
    }

    fn without_the_answer(&self, clue: &str) -> String {
        match self.status() {
            Status::Playing => {
                self.setup.lettering.blanked(clue, &self.setup.answers())
            }
            _ => clue.into(),
        }
    }

    pub(super) fn clue_is_waiting(&self) -> bool {
        self.any_clue().is_some()
            && self.clue().is_none()
            && self.status() == Status::Playing
    }

    fn any_clue(&self) -> Option<&str> {
        let Setup { clue, meaning, style, .. } = &self.setup;
        let meaning = meaning.as_deref().filter(|_| !style.rules.is_strict());
        clue.as_deref().or(meaning).filter(|_| style.clues != Clues::Never)
    }

    /// A phrase in the player's mind is guessed word by word, so it says
    /// nothing that no entry matches the whole.
    fn matches(&self) -> Option<usize> {
        let board = self.game.board();
        let solver = self.solver.as_ref().filter(|it| !it.is_rough());
        let count =
            solver.filter(|_| !self.setup.hides_its_pool())?.count(board);
        let is_own_phrase =
            self.setup.keeper == Keeper::Player && board.is_phrase();
        (count > 0 || !is_own_phrase).then_some(count)
    }

    fn drawing(&self) -> Option<Drawing> {
        let style = self.setup.style;
        Some(Drawing {
            figure: style.figure,
            vanish: style.vanish,
            misses: self.game.misses(),
            limit: self.game.miss_limit()?,
            won: self.status() == Status::Won,
        })
    }

    fn tried(&self) -> Vec<Letter> {
        let guessed = self.game.moves().iter().filter_map(|made| match made {
            Move::Guess { letter, .. } => Some(*letter),
            _ => None,
        });
        let mut letters: Vec<_> = guessed.collect();
        self.setup.lettering.sort(&mut letters);
        letters
    }

    /// A list that mixes scripts lays each secret out in its own direction.
    fn is_right_to_left(&self) -> bool {
        let first = match &self.secret {
            Some(secret) => secret.letters().first().copied(),
            None => self.setup.keys.last().copied(),
        };
        first.is_some_and(is_right_to_left)
    }
}

/// In spelling a key only types, so none is ever used up.
fn key(letter: Letter, game: &Game) -> Key {
    let board = game.board();
    let state = match (board.has_tried(letter), board.shows(letter)) {
        _ if game.rules().is_spelt() => KeyState::Untried,
        (false, _) => KeyState::Untried,
        (true, true) => KeyState::Hit,
        (true, false) => KeyState::Miss,
    };
    Key { letter, state }
}

fn wrong_guess(made: &Move) -> Option<String> {
    match made {
        _ if !made.is_miss() => None,
        Move::Guess { letter, .. } => Some(letter.to_string()),
        Move::Answer { text, .. } | Move::Misspelling { text, .. } => {
            Some(text.clone())
        }
        _ => None,
    }
}

fn step(made: &Move) -> Option<Step> {
    match made {
        _ if made.is_hint() => Some(Step::Hint),
        Move::Slip { .. } => Some(Step::Slip),
        _ if made.is_miss() => Some(Step::Miss),
        _ => made.is_guess().then_some(Step::Hit),
    }
}
