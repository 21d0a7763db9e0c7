//! A game as the pages see it, and the commands that they send.
//!
//! These are the routes' own types, so that the core's can change freely.

use blanks_core::alphabet::Language;
use blanks_core::board::Cell;
use blanks_core::dealer::{Command, Key, Verdict, View};
use blanks_core::game::{Refusal, Status};
use serde::{Deserialize, Serialize};

use super::assets::figure_url;

/// What a player asks for, and the turn that they were looking at.
#[derive(Deserialize)]
pub struct Order {
    /// The turn of the view that the player acted on.
    pub turn: usize,
    /// What they want.
    #[serde(flatten)]
    pub wish: Wish,
}

/// What a player asks for.
#[derive(Deserialize)]
#[serde(tag = "command", rename_all = "snake_case")]
pub enum Wish {
    /// A letter or the whole answer, as it was typed.
    Guess { text: String },
    /// The solver's letter.
    Hint,
    /// The clue.
    Clue,
    /// The end of this game.
    GiveUp,
    /// The solver's view of a finished game.
    Review,
    /// Another game.
    Next,
    /// At a projector, a game of this secret.
    Secret { text: String, clue: Option<String> },
}

impl TryFrom<Wish> for Command {
    type Error = Refusal;

    fn try_from(wish: Wish) -> Result<Self, Refusal> {
        match wish {
            Wish::Guess { text } => Ok(Self::Type(text)),
            Wish::Hint => Ok(Self::Hint),
            Wish::Clue => Ok(Self::Clue),
            Wish::GiveUp => Ok(Self::GiveUp),
            Wish::Review => Ok(Self::Review),
            Wish::Next | Wish::Secret { .. } => Err(Refusal::NotNow),
        }
    }
}

/// All that a page draws of one game. It holds no secret until the end.
#[derive(Serialize)]
pub struct Scene {
    status: Status,
    tiles: Vec<Tile>,
    right_to_left: bool,
    language: Option<Language>,
    keys: Vec<Key>,
    wrong: Vec<String>,
    guesses: u32,
    misses: u32,
    misses_left: Option<u32>,
    figure: Option<Picture>,
    matches: Option<String>,
    clue: Option<String>,
    clue_waiting: bool,
    category: Option<String>,
    news: Option<String>,
    hint: Option<String>,
    ending: Option<String>,
    review: Option<Table>,
}

/// One cell of a board.
#[derive(Serialize)]
pub struct Tile {
    kind: &'static str,
    text: String,
}

#[derive(Serialize)]
struct Picture {
    url: String,
    description: String,
}

/// Text under headings, for a page or a spreadsheet.
#[derive(Serialize)]
pub struct Table {
    /// What each column holds.
    pub headings: &'static [&'static str],
    /// The cells.
    pub rows: Vec<Vec<String>>,
}

impl Table {
    /// The headings and then the rows.
    pub fn lines(self) -> Vec<Vec<String>> {
        let headings = self.headings.iter().map(|&it| it.to_owned()).collect();
        std::iter::once(headings).chain(self.rows).collect()
    }
}

impl Tile {
    /// A cell as it stands. A blank whose `answer` is known was never found.
    pub fn new(cell: &Cell, answer: Option<&Cell>) -> Self {
        let kind = match (cell, answer) {
            (Cell::Blank, None) => "blank",
            (Cell::Blank, Some(_)) => "unfound",
            (Cell::Letter { .. }, _) => "letter",
            (Cell::Space, _) => "space",
            (Cell::Mark { .. }, _) => "mark",
        };
        Self { kind, text: answer.unwrap_or(cell).text("").to_owned() }
    }
}

impl From<View> for Scene {
    fn from(view: View) -> Self {
        let hint = view.advice.as_ref();
        Self {
            tiles: tiles(&view),
            matches: view.matches_text().filter(|_| view.matches != Some(0)),
            hint: hint.map(|it| format!("Try {}. {}", it.letter, it.reason)),
            review: view.review.as_deref().map(review),
            figure: view.drawing.map(|drawing| Picture {
                url: figure_url(drawing),
                description: drawing.describe(),
            }),
            status: view.status,
            right_to_left: view.right_to_left,
            language: view.language,
            keys: view.keys,
            wrong: view.wrong,
            guesses: view.guesses,
            misses: view.misses,
            misses_left: view.misses_left,
            clue: view.clue,
            clue_waiting: view.clue_waiting,
            category: view.category,
            news: view.news,
            ending: view.ending,
        }
    }
}

fn tiles(view: &View) -> Vec<Tile> {
    let answer = |place| view.answer.as_ref()?.cells().get(place);
    let cells = view.board.cells().iter().enumerate();
    cells.map(|(place, cell)| Tile::new(cell, answer(place))).collect()
}

fn review(verdicts: &[Verdict]) -> Table {
    let rows = verdicts.iter().map(|verdict| verdict.row().into()).collect();
    Table { headings: &Verdict::HEADINGS, rows }
}
