//! What each key does in a show. Letters are always calls.

use blanks_core::show::{Action, Command, Replacement, Sender, read_amount};

use super::Studio;
use crate::tui::shell::Input;
use crate::tui::widgets::chrome::Control;
use crate::tui::widgets::field::Field;

const GO: Input = Input::Char(' ');
const PASS: Input = Input::Char('/');
const RIGHT: Input = Input::Char('+');
const WRONG: Input = Input::Char('-');
const FINAL_SPIN: Input = Input::Char('*');
const SCORE: Input = Input::Char('=');
const REPLACE: Input = Input::Char('!');
const REMATCH: Input = Input::Char('r');
const OTHER_LIST: Input = Input::Char('l');
const BUZZERS: [char; 6] = ['1', '2', '3', '4', '5', '6'];

/// How to correct a score.
pub const HOW_TO_CORRECT: &str = "Type a seat and its total, as: 1 2500";

/// How to choose another list for a rematch.
pub const HOW_TO_BORROW: &str = "Name a pack or a saved list to add.";

/// The key that buzzes for a seat.
pub fn buzzer(seat: usize) -> Input {
    Input::Char(BUZZERS[seat])
}

impl Studio {
    /// The field that is being typed in, if any.
    pub(super) fn field(&self) -> Option<&Field> {
        if self.view.paused || self.view.winner.is_some() {
            self.correction.as_ref().or(self.other_list.as_ref())
        } else {
            self.answer.as_ref()
        }
    }

    /// The keys that work now. The rarer ones show only if there is `room`.
    pub(super) fn controls(&self, room: bool) -> Vec<Control> {
        if self.spinning.is_some() {
            return vec![(GO, "Skip"), (Input::Escape, "Leave")];
        }
        let host = |action| self.view.host_actions.contains(&action);
        let (paused, field) = (self.view.paused, self.field());
        let idle = field.is_none_or(|f| f.text.is_empty() && !paused);
        let judging = host(Action::Judge) && idle && (room || paused);
        let (typing, hosting) = (field.is_some(), paused && field.is_none());
        let is_over = self.view.winner.is_some() && !typing;
        let is_short = self.session.phrases_lacking() > 0;
        let all = [
            (is_over, REMATCH, "Rematch"),
            (is_over && is_short, OTHER_LIST, "Other list"),
            (self.view.may_hurry && !typing, Input::Enter, "Skip to a person"),
            (
                typing,
                Input::Enter,
                if self.too_late { "Go on" } else { "Submit" },
            ),
            (!typing && self.view.may(Action::Solve), Input::Enter, "Solve"),
            (idle && room && self.view.may(Action::Pass), PASS, "Pass"),
            (judging, RIGHT, "Right"),
            (judging, WRONG, "Wrong"),
            (hosting && host(Action::Undo), Input::Backspace, "Undo"),
            (hosting && host(Action::FinalSpin), FINAL_SPIN, "Final spin"),
            (hosting || is_over, SCORE, "Score"),
            (hosting && room && host(Action::Replace), REPLACE, "Replace"),
            (hosting, Input::Tab, "Resume"),
            (host(Action::Pause), Input::Tab, "Host"),
            (true, Input::Escape, if typing { "Cancel" } else { "Leave" }),
        ];
        let go =
            self.go().filter(|_| !typing).map(|(meaning, ..)| (GO, meaning));
        let numbered = self
            .view
            .buzzers()
            .into_iter()
            .filter(|_| go != Some((GO, "Buzz")));
        let buzzes = numbered.map(|seat| (buzzer(seat), "Buzz"));
        let open = all.into_iter().filter(|(works, ..)| *works);
        let rest = open.map(|(_, input, meaning)| (input, meaning));
        go.iter().cloned().chain(buzzes).chain(rest).collect()
    }

    /// What Space does: whatever moves the show along.
    fn go(&self) -> Option<(&'static str, Sender, Command)> {
        let skips = self.view.host_actions.contains(&Action::Skip);
        match (&self.view.buzzers()[..], !self.session.awaits_buzz()) {
            _ if self.view.paused => None,
            _ if self.view.may(Action::Spin) => {
                Some(("Spin", Sender::Host, Command::Spin))
            }
            ([], _) => skips.then_some(("Skip", Sender::Host, Command::Skip)),
            (_, false) => {
                skips.then_some(("More", Sender::Host, Command::Skip))
            }
            (&[seat], true) => {
                Some(("Buzz", Sender::Seat(seat), Command::Buzz))
            }
            _ => None,
        }
    }

    /// Acts on a key.
    pub(super) fn act(&mut self, input: Input) {
        let buzzing =
            self.view.buzzers().into_iter().find(|&s| buzzer(s) == input);
        let is_idle = self.field().is_none_or(|field| field.text.is_empty());
        match (input, buzzing) {
            (_, Some(seat)) => self.decide(Sender::Seat(seat), Command::Buzz),
            (input, _) if self.correction.is_some() => self.correct(&input),
            (input, _) if self.other_list.is_some() => self.borrow(&input),
            (input, _) if self.view.winner.is_some() => self.wind_up(&input),
            (Input::Tab, _) => self.set_paused(!self.view.paused),
            (input @ (RIGHT | WRONG), _) if is_idle => {
                self.rule(Command::Judge { right: input == RIGHT });
            }
            (input, _) if self.view.paused => self.host(&input),
            (PASS, _) if is_idle => self.decide(Sender::Host, Command::Pass),
            (input, _) if self.answer.is_some() => self.type_answer(&input),
            (input, _) => self.play(&input),
        }
    }

    fn play(&mut self, input: &Input) {
        match *input {
            GO => {
                if let Some((_, sender, command)) = self.go() {
                    self.send(sender, command);
                }
            }
            Input::Enter if self.view.may(Action::Solve) => {
                self.answer = Some(Field::default());
            }
            Input::Enter if self.view.may_hurry => {
                self.send(Sender::Host, Command::Hurry);
            }
            Input::Char(key) if !BUZZERS.contains(&key) => {
                self.send(Sender::Host, Command::Call { text: key.into() });
            }
            Input::Scroll(rows) => {
                self.scroll = self.scroll.saturating_add_signed(rows);
            }
            _ => {}
        }
    }

    fn type_answer(&mut self, input: &Input) {
        let Some(field) = &mut self.answer else { return };
        match input {
            Input::Enter | Input::Escape if self.too_late => {
                (self.answer, self.too_late) = (None, false);
                self.open_answer_if_due();
            }
            Input::Escape => self.answer = None,
            Input::Enter if field.text.trim().is_empty() => {}
            Input::Enter => {
                let text = field.text.clone();
                self.decide(Sender::Host, Command::Solve { text });
            }
            // A buzz that came second is no part of the winner's answer.
            Input::Char(key)
                if field.text.is_empty() && BUZZERS.contains(key) => {}
            _ => field.edit(input),
        }
    }

    /// Sends a command that, if accepted, ends any answer being typed.
    fn decide(&mut self, sender: Sender, command: Command) {
        let typed = self.answer.take();
        self.send(sender, command);
        match self.remark {
            Some(_) => self.answer = typed,
            None => self.too_late = false,
        }
    }

    /// The powers that need a pause, so that no stray key uses them.
    fn host(&mut self, input: &Input) {
        match *input {
            Input::Backspace => self.decide(Sender::Host, Command::Undo),
            FINAL_SPIN => self.rule(Command::FinalSpin),
            SCORE => self.correction = Some(Field::default()),
            REPLACE => self.rule(Command::Replace {
                next: false,
                with: Replacement::Unused,
            }),
            GO | Input::Enter => self.set_paused(false),
            _ => {}
        }
    }

    /// What is left to do once there is a winner.
    fn wind_up(&mut self, input: &Input) {
        match *input {
            REMATCH | Input::Char('R') => {
                self.decide(Sender::Host, Command::Rematch);
            }
            OTHER_LIST | Input::Char('L') => {
                self.other_list = Some(Field::default());
            }
            SCORE => self.correction = Some(Field::default()),
            _ => {}
        }
    }

    /// Takes the name of a list, and begins a rematch with its phrases.
    fn borrow(&mut self, input: &Input) {
        let Some(field) = &mut self.other_list else { return };
        match input {
            Input::Escape => self.other_list = None,
            Input::Enter => {
                let begun =
                    self.session.rematch_from(&self.app, field.text.trim());
                self.other_list.take_if(|_| begun.is_ok());
                self.remark = begun.err().map(|why| why.to_string());
                self.follow();
            }
            _ => field.edit(input),
        }
    }

    /// Sends one of the host's rulings, after which play goes on.
    fn rule(&mut self, command: Command) {
        self.decide(Sender::Host, command);
        if self.view.paused && self.remark.is_none() {
            self.set_paused(false);
        }
    }

    fn set_paused(&mut self, paused: bool) {
        let command = if paused { Command::Pause } else { Command::Resume };
        self.send(Sender::Host, command);
    }

    fn correct(&mut self, input: &Input) {
        let Some(field) = &mut self.correction else { return };
        match (input, correction(&field.text)) {
            (Input::Escape, _) => self.correction = None,
            (Input::Enter, Some(command)) => {
                self.send(Sender::Host, command);
                self.correction.take_if(|_| self.remark.is_none());
            }
            (Input::Enter, None) => {
                self.remark = Some("That is not two numbers.".into())
            }
            _ => field.edit(input),
        }
    }
}

/// Reads a seat's number and an amount, such as `2 1,500`.
fn correction(text: &str) -> Option<Command> {
    let (seat, total) = text.trim().split_once(' ')?;
    Some(Command::Correct {
        seat: seat.parse::<usize>().ok()?.checked_sub(1)?,
        total: read_amount(total).ok()?,
    })
}
