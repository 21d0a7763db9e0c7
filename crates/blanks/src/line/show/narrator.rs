//! Turns views into lines, saying each thing once.

use std::time::Duration;

use blanks_app::show::{Announcement, ShowView};
use blanks_core::alphabet::spaced;
use blanks_core::board::{Board, Cell};
use blanks_core::show::{Action, Cue, SeatView, Stage, Step, Tile};
use blanks_core::wording::{counted, grouped};

/// Remembers what the room has been told.
#[derive(Default)]
pub struct Narrator {
    /// The number of the last announcement made; `None` before the first.
    heard: Option<usize>,
    board: Option<Board>,
    status: Vec<String>,
    /// The stage whose way of buzzing has been explained.
    explained: Option<Stage>,
}

impl Narrator {
    /// The lines that bring the room up to date.
    pub fn news(&mut self, view: &ShowView) -> Vec<String> {
        let heard = self.heard.unwrap_or(0);
        let fresh = view.announcements.iter().filter(|a| a.number > heard);
        let fresh: Vec<_> = fresh.collect();
        let mut lines = match self.heard {
            None => opening(view),
            Some(_) => paragraphs(&fresh),
        };
        self.heard = view.announcements.last().map(|said| said.number);
        lines.extend(self.board_news(view));
        let ends = |said: &&Announcement| {
            matches!(said.kind, Cue::Solved | Cue::Unsolved | Cue::Winner)
        };
        if heard > 0 && fresh.iter().any(ends) {
            lines.push(format!("Scores: {}.", scores(view)));
        }
        lines.extend(self.status_news(view));
        lines
    }

    fn board_news(&mut self, view: &ShowView) -> Vec<String> {
        // A person gets the board again after misses, lest it scroll away.
        let same = self.board.as_ref().is_some_and(|shown| {
            shown.cells() == view.board.cells()
                && (*shown == view.board || !asks_a_person(view))
        });
        if !same {
            self.board = Some(view.board.clone());
        }
        let is_toss_up =
            matches!(view.stage, Some(Stage::TossUp(_) | Stage::TieBreak(_)));
        match view.board.is_solved() {
            true => Vec::new(),
            false if is_toss_up => self.toss_up_news(view, same),
            false if same => Vec::new(),
            false => drawn(view),
        }
    }

    /// A toss-up takes a line for each cell, so that it can be followed.
    fn toss_up_news(&mut self, view: &ShowView, same: bool) -> Vec<String> {
        let buzzer =
            |&s: &usize| format!("{} for {}", s + 1, view.seats[s].name);
        let keys: Vec<_> = view.buzzers().iter().map(buzzer).collect();
        let mut lines = Vec::new();
        if !keys.is_empty() && self.explained != view.stage {
            self.explained = view.stage;
            lines.push(format!(
                "To buzz, type {}, then Enter.",
                keys.join(" or ")
            ));
        }
        if keys.is_empty() && !same {
            lines.push(format!("  {}", view.board.spaced("_")));
        }
        lines
    }

    /// The letters and the money, for a person about to choose.
    fn status_news(&mut self, view: &ShowView) -> Vec<String> {
        if !asks_a_person(view) {
            return Vec::new();
        }
        let before = std::mem::replace(&mut self.status, status(view));
        if before == self.status { Vec::new() } else { self.status.clone() }
    }
}

fn asks_a_person(view: &ShowView) -> bool {
    view.may(Action::Pass)
}

/// What to show while waiting for a line, with any time limit.
pub fn prompt(view: &ShowView, limit: Option<Duration>) -> String {
    let step = view.due.map(|due| due.step);
    let text = &view.prompt;
    match (step, limit) {
        _ if view.winner.is_some() => "A rematch? (y/N) ".into(),
        _ if view.paused => format!("{text} Press Enter to go on. "),
        (_, None) if !view.buzzers().is_empty() => {
            format!("  {}   Buzz, or Enter for more: ", view.board.spaced("_"))
        }
        _ if !view.buzzers().is_empty() => {
            format!("  {}   ", view.board.spaced("_"))
        }
        (Some(Step::TimeUp), Some(left)) => {
            format!("{text} ({} s) > ", left.as_secs_f64().ceil())
        }
        (Some(Step::TimeUp) | None, None) => format!("{text} > "),
        (Some(Step::Next), _) => format!("{text} "),
        _ => String::new(),
    }
}

/// The whole position in words, for a screen reader.
pub fn described(view: &ShowView) -> String {
    let words = view.board.cells().split(|cell| *cell == Cell::Space);
    let word = |(index, cells): (usize, &[Cell])| {
        let cells: Vec<_> = cells.iter().map(|c| c.text("blank")).collect();
        let tiles = counted(cells.len(), "tile", "tiles");
        format!("Word {}, {tiles}: {}.", index + 1, cells.join(", "))
    };
    let mut lines = vec![heading(view)];
    lines.extend(words.filter(|w| !w.is_empty()).enumerate().map(word));
    lines.extend(status(view));
    lines.push(format!("Scores: {}.", scores(view)));
    lines.join("\n")
}

/// The welcome, or where a continued show had got to.
fn opening(view: &ShowView) -> Vec<String> {
    let mut lines = match view.stage {
        None => paragraphs(&Vec::from_iter(&view.announcements)),
        Some(_) => vec![
            format!("The show continues. Scores: {}.", scores(view)),
            heading(view),
        ],
    };
    if view.seats.iter().any(|seat| seat.computer.is_none()) {
        let help = "Enter spins the wheel, and /help lists everything else.";
        lines.insert(1, help.into());
    }
    lines
}

/// One move's announcements share a line, except for the big moments.
fn paragraphs(said: &[&Announcement]) -> Vec<String> {
    let is_big = |a: &Announcement| {
        matches!(a.kind, Cue::Puzzle | Cue::Solved | Cue::Winner)
    };
    let paragraph = |run: &[&Announcement]| {
        let texts: Vec<_> = run.iter().map(|a| a.text.as_str()).collect();
        let gap = if run[0].kind == Cue::Puzzle { "\n" } else { "" };
        format!("{gap}{}", texts.join(" "))
    };
    said.chunk_by(|a, b| !is_big(a) && !is_big(b)).map(paragraph).collect()
}

fn heading(view: &ShowView) -> String {
    match &view.category {
        Some(category) => format!("{}. Category: {category}", view.title),
        None => view.title.clone(),
    }
}

/// The rows that the phrase uses, between blank lines.
fn drawn(view: &ShowView) -> Vec<String> {
    fn text(tile: &Tile) -> &str {
        match tile {
            Tile::Outside | Tile::Empty => " ",
            Tile::Blank => "_",
            Tile::Shown { text, .. } => text,
        }
    }
    let row = |tiles: &Vec<Tile>| {
        let tiles: Vec<_> = tiles.iter().map(text).collect();
        format!("  {}", tiles.join(" ")).trim_end().to_owned()
    };
    let rows = view.rows.iter().map(row).filter(|row| !row.is_empty());
    [String::new()].into_iter().chain(rows).chain([String::new()]).collect()
}

fn status(view: &ShowView) -> Vec<String> {
    let used = view.keys.iter().filter(|key| key.used).map(|key| key.letter);
    let used = spaced(&Vec::from_iter(used));
    let mut lines = Vec::new();
    if !used.is_empty() {
        lines.push(format!("Used: {used}"));
    }
    if view.seats.iter().any(|seat| seat.round > 0) {
        lines.push(format!("This round: {}.", money(view, |seat| seat.round)));
    }
    lines
}

fn scores(view: &ShowView) -> String {
    money(view, |seat| seat.total)
}

fn money(view: &ShowView, amount: fn(&SeatView) -> u64) -> String {
    let entry =
        |seat: &SeatView| format!("{} {}", seat.name, grouped(amount(seat)));
    view.seats.iter().map(entry).collect::<Vec<_>>().join("; ")
}
