//! A sitting and its game as a page draws them, in the viewer's language.

use blanks_core::alphabet::{Language, Letter, Lettering};
use blanks_core::board::{Board, Cell};
use blanks_core::dealer::{Keeper, Key, Standing, View};
use blanks_core::figure::Drawing;
use blanks_core::game::Status;
use serde::Serialize;

use super::{Gap, Sitting};
use crate::App;
use crate::records::{Mode, Teams};
use crate::table::Table;
use crate::words::{self, Catalogue, Message};

/// One game after another on one screen.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct SittingView {
    id: String,
    turn: usize,
    mode: Mode,
    /// The name of its list.
    title: String,
    /// That it is in English, if its viewer reads another language.
    fallback: Option<String>,
    teams: Teams,
    /// The teams' scores, for a screen reader.
    standing: String,
    can_hint: bool,
    can_review: bool,
    /// Whether the last move may be taken back, as at a projector.
    can_undo: bool,
    can_redo: bool,
    /// What an undo has just taken back.
    undone: Option<String>,
    /// Whether the secret was typed at a projector, and so may be typed again.
    can_retype: bool,
    has_more: bool,
    /// The day's result as far as this sitting knows it, to be copied.
    share: Option<String>,
    /// What must be typed before there is a game.
    question: Option<String>,
    /// Why there will be no game.
    notice: Option<String>,
    /// Whether the host should be warned that this is not being stored.
    unsaved: bool,
    game: Option<GameView>,
}

/// All that a page draws of one game. It holds no secret until the end.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct GameView {
    /// How it stands for whoever is guessing, which may be the computer.
    status: Status,
    player_won: bool,
    /// Whether only a whole answer counts, so that the keys only type.
    spelling: bool,
    tiles: Vec<Tile>,
    /// The tiles, for a screen reader.
    spoken: String,
    right_to_left: bool,
    language: Option<Language>,
    keys: Vec<Key>,
    wrong_letters: Vec<Letter>,
    wrong_answers: Vec<String>,
    guesses: u32,
    misses: u32,
    misses_left: Option<u32>,
    /// The misses left, or in a game that cannot be lost the guesses made.
    tally: String,
    figure: Option<FigureView>,
    matches: Option<String>,
    clue: Option<String>,
    clue_waiting: bool,
    category: Option<String>,
    news: Option<String>,
    hint: Option<String>,
    pub(crate) ending: Option<String>,
    /// How it compares with par, once it has ended.
    par: Option<String>,
    beat_par: bool,
    /// Its place in a run.
    leg: Option<String>,
    /// What its ending means for that run.
    run_news: Option<String>,
    /// What the answer means, once it is known.
    meaning: Option<String>,
    review: Option<Table>,
    /// The guess that mattered most.
    turning_point: Option<String>,
    /// What the review's figures are.
    review_note: Option<String>,
    reverse: Option<ReverseView>,
}

/// One cell of a board.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct Tile {
    kind: TileKind,
    text: String,
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
enum TileKind {
    Blank,
    Letter,
    /// A letter that is shown only because the game is over.
    Unfound,
    Space,
    Mark,
}

#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct FigureView {
    url: String,
    description: String,
}

/// What a game has besides when the computer is guessing.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
struct ReverseView {
    /// The letter whose places are wanted.
    guess: Option<Letter>,
    /// What the computer asks or says.
    prompt: Option<String>,
    can_take_back: bool,
    /// Whether the word has beaten the computer, and is yet to be named.
    wants_name: bool,
    /// What the computer makes of the word, once it is named.
    verdict: Option<String>,
}

impl Sitting {
    /// What its page draws.
    pub fn view(&self, app: &App, words: &Catalogue) -> SittingView {
        let page = self.page.as_ref();
        let (teams, game) = (self.teams(), self.game());
        let (question, notice) = match self.gap() {
            Some(&Gap::Asking(need)) => (Some(words.say(need)), None),
            Some(Gap::Nothing(why)) => (None, Some(words.say(why.clone()))),
            None => (None, None),
        };
        SittingView {
            id: page.map(|page| page.id.clone()).unwrap_or_default(),
            turn: self.turn(),
            mode: page.map(|page| page.plan.mode).unwrap_or_default(),
            title: match self.list.pack() {
                Some(pack) => words::pack_title(pack, words),
                None => self.list.title.clone(),
            },
            fallback: self.fallback(words.language()).map(|it| words.say(it)),
            standing: teams.spoken(words),
            teams,
            can_hint: game.as_ref().is_some_and(|it| it.has_hints),
            can_review: game.as_ref().is_some_and(|it| it.has_solver),
            can_undo: self.is_projector() && !self.moves().is_empty(),
            can_redo: self.can_redo(),
            undone: self.undone().map(|it| words.say(it)),
            can_retype: self.typed_setup().is_some(),
            has_more: self.has_more(),
            share: self.share(app).map(|result| words.say(result)),
            question,
            notice,
            unsaved: page.is_some_and(|it| it.plan.hosted) && !app.is_saving(),
            game: game.map(|game| GameView::new(game, words)),
        }
    }
}

impl GameView {
    /// A game, in the viewer's language.
    pub fn new(view: View, words: &Catalogue) -> Self {
        let say = |message: Option<Message>| message.map(|it| words.say(it));
        let is_reverse = view.keeper == Keeper::Player;
        let counts = view.matches != Some(0);
        Self {
            tiles: tiles(&view.board, view.answer.as_ref()),
            spoken: words::spoken_board(&view.board, words),
            tally: words.say(words::tally(&view)),
            figure: view.drawing.map(|it| FigureView::new(it, words)),
            matches: say(words::matches(&view).filter(|_| counts)),
            news: say(view
                .news
                .as_ref()
                .filter(|_| !is_reverse)
                .map(Into::into)),
            hint: say(view.advice.filter(|_| !is_reverse).map(words::hint)),
            ending: say(words::ending(&view)),
            par: say(words::par(&view)),
            beat_par: view
                .score
                .is_some_and(|it| it.standing == Standing::Under),
            leg: say(words::leg(&view)),
            run_news: say(words::run_news(&view)),
            turning_point: say(view
                .review
                .as_deref()
                .and_then(words::turning_point)),
            review: view
                .review
                .as_ref()
                .map(|it| words::review_table(it, words)),
            review_note: say(view
                .review
                .as_deref()
                .and_then(words::review_note)),
            meaning: say(words::meaning(&view)),
            wrong_letters: view.board.missed().to_vec(),
            wrong_answers: view.board.refused().to_vec(),
            reverse: is_reverse.then(|| ReverseView::new(&view, words)),
            status: view.status,
            player_won: view.player_won(),
            spelling: view.rules.is_spelt(),
            right_to_left: view.right_to_left,
            language: view.language,
            keys: view.keys,
            guesses: view.guesses,
            misses: view.misses,
            misses_left: view.misses_left,
            clue: view.clue,
            clue_waiting: view.clue_waiting,
            category: view.category,
        }
    }

    /// The same, with nothing that shows the answer's length or counts tries.
    pub(crate) fn without_its_board(self) -> Self {
        let (tiles, spoken, tally) = Default::default();
        Self { tiles, spoken, tally, figure: None, misses_left: None, ..self }
    }

    /// The same, with its tiles in lower case.
    pub(crate) fn in_lower_case(mut self, lettering: Lettering) -> Self {
        let mut ends_a_word = true;
        for Tile { kind, text } in self.tiles.iter_mut().rev() {
            *text = lettering.lowered(text, ends_a_word);
            ends_a_word = matches!(kind, TileKind::Space | TileKind::Mark);
        }
        self
    }
}

impl FigureView {
    fn new(drawing: Drawing, words: &Catalogue) -> Self {
        let Drawing { figure, limit, misses, won, .. } = drawing;
        let moment = if won { "won".into() } else { misses.to_string() };
        let url = format!("/figures/{figure}/{limit}/{moment}");
        Self { url, description: words.say(drawing) }
    }
}

impl ReverseView {
    fn new(view: &View, words: &Catalogue) -> Self {
        let guess = view.advice.map(words::computers_guess);
        let prompt = match (guess, words::doubt(view)) {
            (Some(first), Some(second)) => {
                Some(message!("two-sentences", first, second))
            }
            (guess, _) => guess,
        };
        Self {
            guess: view.advice.map(|advice| advice.letter),
            prompt: prompt.map(|it| words.say(it)),
            can_take_back: view.turn > 0,
            wants_name: view.wants_name(),
            verdict: view.named.as_ref().map(|it| words.say(it)),
        }
    }
}

fn tiles(board: &Board, answer: Option<&Board>) -> Vec<Tile> {
    let tile = |(place, cell): (usize, &Cell)| {
        let answer = answer.and_then(|it| it.cells().get(place));
        let kind = match (cell, answer) {
            (Cell::Blank, None) => TileKind::Blank,
            (Cell::Blank, Some(_)) => TileKind::Unfound,
            (Cell::Letter { .. }, _) => TileKind::Letter,
            (Cell::Space, _) => TileKind::Space,
            (Cell::Mark { .. }, _) => TileKind::Mark,
        };
        Tile { kind, text: answer.unwrap_or(cell).text("").to_owned() }
    };
    board.cells().iter().enumerate().map(tile).collect()
}
