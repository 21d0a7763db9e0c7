//! Builds the view for an audience. Nothing else lets a secret out.

use super::{Phase, RECENT, Referee};
use crate::alphabet::{Letter, is_right_to_left};
use crate::show::layout::lay_out;
use crate::show::{
    Action, Ask, Audience, Key, Part, Prompt, Puzzle, SeatView, Spin, Stage,
    View,
};

impl Referee {
    /// The show as this audience may see it.
    pub fn view(&self, audience: Audience) -> View {
        let (show, current) = (&self.show, &self.show.current);
        let (stage, setup) = (show.stage(), self.setup());
        let is_host = audience == Audience::Host;
        let may_know = is_host || current.board.is_solved();
        let recent = current.wrong_answers.len().saturating_sub(RECENT);
        View {
            turn: self.turn,
            stage,
            part: stage.map(|stage| show.part(stage)),
            category: stage.and(show.puzzles[current.puzzle].category.clone()),
            rows: lay_out(&current.board, &current.fresh),
            right_to_left: self.is_right_to_left(),
            board: current.board.clone(),
            answer: stage.filter(|_| may_know).map(|_| show.shown()),
            prize: current.prize.filter(|_| may_know),
            wrong_answers: current.wrong_answers[recent..].to_vec(),
            seats: (0..show.totals.len()).map(|s| self.seat_view(s)).collect(),
            you: match audience {
                Audience::Seat(seat) => Some(seat),
                _ => None,
            },
            on_turn: show.on_turn(),
            winner: self.is_over().then(|| show.leaders()[0]),
            wheel: show.wheel(),
            spin: current.spin.map(|(wedge, number)| Spin { wedge, number }),
            vowel_price: show.vowel_price(),
            keys: setup.keys.iter().map(|&letter| self.key(letter)).collect(),
            host_actions: self.host_actions(),
            may_hurry: self.may_hurry(),
            coming: self.coming().filter(|_| is_host),
            undone: self.undone.clone().filter(|_| is_host),
            awaiting: self.prompt(),
            events: self.events.iter().cloned().collect(),
            paused: self.paused,
            due: self.due(),
        }
    }

    fn coming(&self) -> Option<(Part, Puzzle)> {
        let stage = self.show.coming()?;
        let puzzle = &self.show.puzzles[self.show.puzzle_for(stage)];
        Some((self.show.part(stage), puzzle.clone()))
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
            round: self.show.current.money[seat],
            total: self.show.totals[seat],
            evening: self.show.evening().map(|totals| totals[seat]),
            locked_out: self.show.current.locked_out.contains(&seat),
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
            picked: show.current.picks.contains(&letter),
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
            (Action::Replace, show.stage_in_play().is_some()),
            (Action::Skip, self.can_skip()),
            (Action::Undo, !self.decisions.is_empty()),
            (Action::Correct, true),
            (Action::Pause, !self.paused && !self.is_over()),
            (Action::Resume, self.paused),
        ])
    }

    fn prompt(&self) -> Prompt {
        let show = &self.show;
        let next = show.next_stage().map(|it| it.part(&show.setup.plan));
        match (show.phase, next) {
            (Phase::Over, _) | (Phase::Interval, None) => Prompt::Over,
            _ if self.paused => Prompt::Paused,
            (Phase::Interval, Some(part)) => Prompt::ComingUp(part),
            (Phase::Revealing, _) => Prompt::Buzz,
            _ => Prompt::Seat(show.seat, self.ask()),
        }
    }

    /// What is asked of the seat to play.
    fn ask(&self) -> Ask {
        let show = &self.show;
        let may = |action| self.actions(show.seat).contains(&action);
        match show.phase {
            Phase::Sealing => Ask::Envelope,
            _ if !self.is_person(show.seat) => Ask::Thought,
            Phase::Choosing | Phase::FinalAnswer => Ask::Choice {
                spin: may(Action::Spin),
                vowel: may(Action::Buy).then(|| show.vowel_price()),
            },
            Phase::Spun(value) => Ask::Consonant(value),
            Phase::FinalLetter => Ask::Letter(show.final_value.unwrap_or(0)),
            Phase::Picking => Ask::Picks(show.picks_wanted()),
            Phase::Guessing => Ask::Guesses,
            _ => Ask::Answer,
        }
    }
}

fn offered<const N: usize>(actions: [(Action, bool); N]) -> Vec<Action> {
    let open = actions.into_iter().filter(|&(_, is_open)| is_open);
    open.map(|(action, _)| action).collect()
}
