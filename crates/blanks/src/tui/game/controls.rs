//! What each key does in a game. No control is a letter, so a letter of any
//! alphabet is always a guess.

use blanks_app::App;
use blanks_app::sitting::Onward;
use blanks_core::board::Cell;
use blanks_core::dealer::{Command, Keeper};
use blanks_core::game::Status;

use super::playing::Playing;
use super::review;
use crate::tui::history::calendar_sheet;
use crate::tui::sheet::Sheet;
use crate::tui::shell::{Context, Input};
use crate::tui::theme;
use crate::tui::widgets::chrome::Control;
use crate::tui::widgets::field::Field;
use crate::tui::widgets::text;

const HINT: Input = Input::Char('?');
const REVIEW: Input = HINT;
const GIVE_UP: Input = Input::Char('*');
const CALENDAR: Input = Input::Char('#');
const MARK: Input = Input::Char(' ');
/// Asks for the clue, or opens one that is already on show.
pub const CLUE: Input = Input::Char('!');

const SURE: &str = "Press * again to end it for good. Esc keeps it for later.";
const COPIED: &str = "Copied, if your terminal allows it. \
    It is also printed when you leave.";

impl Playing {
    /// The keys that work now.
    pub fn controls(&self) -> Vec<Control> {
        if self.field.is_some() {
            return vec![(Input::Enter, "Submit"), (Input::Escape, "Cancel")];
        }
        let (view, reverse) = (&self.view, self.is_reverse());
        let (over, has_solver) = (self.is_over(), view.has_solver);
        let (guessing, replying) = (!over && !reverse, !over && reverse);
        let reply = if self.marked.is_empty() { "Not there" } else { "There" };
        let next = match self.onward {
            Onward::Again | Onward::NextWord => "Next",
            Onward::NewRun => "New run",
            Onward::Daily(daily) if daily.is_phrase => "Phrase",
            Onward::Daily(_) => "Word",
        };
        let all = [
            (guessing, Input::Enter, "Solve"),
            (guessing && view.has_hints, HINT, "Hint"),
            (guessing && view.clue_waiting, CLUE, "Clue"),
            (guessing && view.run.is_none(), GIVE_UP, "Give up"),
            (guessing && view.run.is_some(), GIVE_UP, "End the run"),
            (replying, Input::Slide(1), "Move"),
            (replying, MARK, "Mark"),
            (replying, Input::Enter, reply),
            (over, Input::Enter, next),
            (over && self.daily.is_some(), Input::Tab, "Copy"),
            (over && has_solver, REVIEW, "Review"),
            (over && self.daily.is_some(), CALENDAR, "Calendar"),
            (reverse && view.turn > 0, Input::Backspace, "Take back"),
            (true, Input::Escape, "Leave"),
        ];
        let open = all.into_iter().filter(|(works, ..)| *works);
        open.map(|(_, input, meaning)| (input, meaning)).collect()
    }

    /// Acts on a key whose turn has come.
    pub fn act(&mut self, input: Input, app: &App, context: &mut Context) {
        match (&mut self.field, input) {
            (Some(_), Input::Enter) => self.submit(),
            (Some(field), input) => field.edit(&input),
            (_, Input::Scroll(rows)) => {
                self.scroll = self.scroll.saturating_add_signed(rows);
            }
            (_, CLUE) if self.view.clue.is_some() => self.open_clue(context),
            (_, CALENDAR) if self.share.is_some() => {
                context.open(calendar_sheet(app.history().diary));
            }
            (_, Input::Backspace) if self.view.keeper == Keeper::Player => {
                self.marked.clear();
                self.wanted = Some(Command::TakeBack);
            }
            (_, input) if self.view.status != Status::Playing => {
                self.wind_up(input, context)
            }
            (_, input) if self.view.keeper == Keeper::Player => {
                self.reply(input)
            }
            (_, input) => self.guess(input),
        }
    }

    fn guess(&mut self, input: Input) {
        let is_precious = self.daily.is_some() || self.view.run.is_some();
        let command = match input {
            HINT => Command::Hint,
            CLUE => Command::Clue,
            GIVE_UP if is_precious && self.remark.as_deref() != Some(SURE) => {
                self.remark = Some(SURE.into());
                return;
            }
            GIVE_UP => Command::GiveUp,
            Input::Char(key) if key != ' ' => Command::Type(key.into()),
            Input::Enter => {
                (self.field, self.remark) = (Some(Field::default()), None);
                return;
            }
            _ => return,
        };
        self.wanted = Some(command);
    }

    fn submit(&mut self) {
        let text =
            self.field.as_ref().map(|it| it.text.clone()).unwrap_or_default();
        if text.trim().is_empty() {
            (self.field, self.remark) = (None, None);
        } else if self.is_reverse() {
            self.wanted = Some(Command::Name(text));
        } else {
            self.wanted = Some(Command::Answer(text));
        }
    }

    fn reply(&mut self, input: Input) {
        let cells = self.view.board.cells().iter().enumerate();
        let letters = cells.filter(|(_, cell)| cell.hidden() == Cell::Blank);
        let places: Vec<_> = letters.map(|(place, _)| place).collect();
        match input {
            Input::Slide(by) => self.slide(by, &places),
            Input::Tab => self.slide(1, &places),
            MARK => self.mark(self.cursor),
            Input::Pick(place) => self.mark(place),
            Input::Char(digit @ '1'..='9') => {
                let place = places.get(digit as usize - '1' as usize);
                place.into_iter().for_each(|&place| self.mark(place));
            }
            Input::Enter => {
                let marked = std::mem::take(&mut self.marked);
                self.wanted = Some(Command::Places(Vec::from_iter(marked)));
            }
            _ => {}
        }
    }

    fn slide(&mut self, by: isize, places: &[usize]) {
        let by = if self.view.right_to_left { -by } else { by };
        let now = places.partition_point(|&place| place < self.cursor);
        let next = (now + places.len()).saturating_add_signed(by);
        self.cursor = places[next % places.len()];
    }

    fn mark(&mut self, place: usize) {
        (self.cursor, self.remark) = (place, None);
        if !self.marked.remove(&place) {
            self.marked.insert(place);
        }
    }

    fn wind_up(&mut self, input: Input, context: &mut Context) {
        match (input, &self.view.review, &self.share) {
            (Input::Enter, ..) => self.done = true,
            (REVIEW, Some(verdicts), _) => {
                context.open(review::sheet(verdicts.clone()));
            }
            (REVIEW, ..) => self.wanted = Some(Command::Review),
            (Input::Tab, _, Some(result)) => {
                context.copy(result);
                self.remark = Some(COPIED.into());
            }
            _ => {}
        }
    }

    /// Shows all of a clue that the game's screen may have cut short.
    fn open_clue(&self, context: &mut Context) {
        let clue = self.view.clue.clone().unwrap_or_default();
        let write = move |columns| text::wrap(&clue, columns, theme::PLAIN);
        context.open(Sheet::new("Clue", write));
    }
}
