//! Builds the view for an audience. Nothing else lets a secret out.

use super::{Phase, Referee, TITLE};
use crate::alphabet::{Letter, is_right_to_left};
use crate::show::layout::lay_out;
use crate::show::{Action, Audience, Key, SeatView, Spin, Stage, View};
use crate::wording::grouped;

/// How many announcements a view holds: more than any one move makes.
const RECENT: usize = 12;

impl Referee {
    /// The show as this audience may see it.
    pub fn view(&self, audience: Audience) -> View {
        let (show, table) = (&self.show, &self.show.table);
        let (stage, setup) = (show.stage(), self.setup());
        let may_know = audience == Audience::Host || table.board.is_solved();
        let recent = self.announcements.len().saturating_sub(RECENT);
        View {
            turn: self.turn,
            stage,
            title: stage.map_or(TITLE.into(), |s| s.title(&setup.plan)),
            category: stage.and(setup.puzzles[table.puzzle].category.clone()),
            rows: lay_out(&table.board, &table.fresh),
            right_to_left: self.is_right_to_left(),
            board: table.board.clone(),
            answer: stage.filter(|_| may_know).map(|_| show.shown()),
            prize: table.prize.filter(|_| may_know),
            wrong_answers: table.wrong_answers.clone(),
            seats: (0..show.totals.len()).map(|s| self.seat_view(s)).collect(),
            you: match audience {
                Audience::Seat(seat) => Some(seat),
                _ => None,
            },
            on_turn: show.on_turn(),
            winner: self.is_over().then(|| show.leaders()[0]),
            wheel: show.wheel(),
            spin: table.spin.map(|(wedge, number)| Spin { wedge, number }),
            vowel_price: show.vowel_price(),
            keys: setup.keys.iter().map(|&letter| self.key(letter)).collect(),
            host_actions: self.host_actions(),
            prompt: self.prompt(),
            announcements: self.announcements[recent..].to_vec(),
            paused: self.paused,
            due: self.due(),
        }
    }

    fn is_right_to_left(&self) -> bool {
        let first = self.show.secret().letters().first().copied();
        first.is_some_and(is_right_to_left)
    }

    fn seat_view(&self, seat: usize) -> SeatView {
        let player = &self.setup().plan.seats[seat];
        SeatView {
            name: player.name.clone(),
            computer: player.computer,
            round: self.show.table.money[seat],
            total: self.show.totals[seat],
            locked_out: self.show.table.locked_out.contains(&seat),
            actions: if self.paused { vec![] } else { self.actions(seat) },
        }
    }

    fn key(&self, letter: Letter) -> Key {
        let show = &self.show;
        // A toss-up's cells appear without being called.
        let called =
            matches!(show.stage(), Some(Stage::Round(_) | Stage::Bonus));
        Key {
            letter,
            vowel: show.is_vowel(letter),
            used: called && show.is_used(letter),
            callable: !self.paused && self.is_callable(letter),
        }
    }

    fn is_callable(&self, letter: Letter) -> bool {
        let allowed = match self.show.phase {
            Phase::Picking => self.show.check_picks(&[letter]),
            _ => self.show.check_call(letter),
        };
        allowed.is_ok() && !self.show.is_used(letter)
    }

    fn actions(&self, seat: usize) -> Vec<Action> {
        let show = &self.show;
        if show.on_turn() != Some(seat) {
            return offered([(Action::Buzz, show.check_buzz(seat).is_ok())]);
        }
        let calling = match show.phase {
            Phase::Picking => Action::Pick,
            Phase::Choosing => Action::Buy,
            _ => Action::Call,
        };
        offered([
            (Action::Spin, show.check_spin().is_ok()),
            (calling, show.setup.keys.iter().any(|&k| self.is_callable(k))),
            (Action::Solve, show.check_solve().is_ok()),
            (Action::Pass, true),
        ])
    }

    fn host_actions(&self) -> Vec<Action> {
        let show = &self.show;
        let speaks = show.check_solve().is_ok() && self.is_person(show.seat);
        offered([
            (Action::Judge, speaks),
            (Action::FinalSpin, show.phase == Phase::Choosing),
            (Action::Skip, self.can_skip()),
            (Action::Undo, !self.decisions.is_empty()),
            (Action::Correct, !self.is_over()),
            (Action::Pause, !self.paused && !self.is_over()),
            (Action::Resume, self.paused),
        ])
    }

    fn prompt(&self) -> String {
        let show = &self.show;
        let name = &show.setup.plan.seats[show.seat].name;
        match show.phase {
            Phase::Over => "That is the end of the show.".into(),
            _ if self.paused => "The show is paused.".into(),
            Phase::Interval => {
                let next =
                    show.next_stage().map(|s| s.title(&show.setup.plan));
                format!("Coming up: {}.", next.unwrap_or_default())
            }
            Phase::Revealing => "Buzz when you know it!".into(),
            Phase::Sealing => format!("{name} plays for a hidden prize."),
            _ if !self.is_person(show.seat) => format!("{name} is thinking."),
            _ => format!("{name}, {}", self.request()),
        }
    }

    /// What is asked of the person to play.
    fn request(&self) -> String {
        let show = &self.show;
        let each = grouped(show.final_value.unwrap_or(0));
        match show.phase {
            Phase::Choosing => self.choices(),
            Phase::Spun(value) => {
                format!("call a consonant for {}.", grouped(value))
            }
            Phase::FinalLetter => {
                format!("call a letter. Consonants pay {each}.")
            }
            Phase::FinalAnswer => "solve or pass.".into(),
            Phase::Picking => format!("pick {}.", show.picks_in_words()),
            Phase::Guessing => "solve it! Guess as often as you like.".into(),
            _ => "what is your answer?".into(),
        }
    }

    fn choices(&self) -> String {
        let actions = self.actions(self.show.seat);
        let vowel = match self.show.vowel_price() {
            0 => "take a free vowel",
            _ => "buy a vowel",
        };
        let may = |action| actions.contains(&action);
        match (may(Action::Spin), may(Action::Buy)) {
            (true, true) => format!("spin, {vowel} or solve."),
            (true, false) => "spin or solve.".into(),
            (false, true) => format!("{vowel} or solve."),
            (false, false) => "solve or pass.".into(),
        }
    }
}

fn offered<const N: usize>(actions: [(Action, bool); N]) -> Vec<Action> {
    let open = actions.into_iter().filter(|&(_, is_open)| is_open);
    open.map(|(action, _)| action).collect()
}
