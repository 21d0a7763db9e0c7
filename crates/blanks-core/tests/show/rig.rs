//! A show with chosen puzzles, and spins that land where a test wants.

use blanks_core::alphabet::Lettering;
use blanks_core::lexicon::Lexicon;
pub use blanks_core::show::*;

pub const RED: Sender = Sender::Seat(0);
pub const BLUE: Sender = Sender::Seat(1);
pub const HOST: Sender = Sender::Host;

pub struct Rig(pub Referee);

pub fn list(phrases: &[&str]) -> Lexicon {
    Lexicon::of(Lettering::default(), phrases.iter().copied())
}

pub fn plan(players: &str, rounds: usize, quick: bool) -> Plan {
    Plan { rounds, quick, ..Plan::new(players.parse().unwrap()) }
}

/// A set-up that plays these phrases in this order.
pub fn setup(plan: Plan, phrases: &[&str]) -> Setup {
    let mut setup = Setup::draw(plan, &list(phrases), 1).unwrap();
    let puzzle = |&text: &&str| Puzzle {
        text: text.into(),
        written: None,
        category: None,
    };
    setup.puzzles = phrases.iter().map(puzzle).collect();
    setup
}

pub fn letter(text: &str) -> blanks_core::alphabet::Letter {
    Lettering::default().letter(text).unwrap()
}

pub fn call(text: &str) -> Command {
    Command::Call { text: text.into() }
}

pub fn solve(text: &str) -> Command {
    Command::Solve { text: text.into() }
}

impl Rig {
    /// A show with its first puzzle up.
    pub fn new(plan: Plan, phrases: &[&str]) -> Self {
        let mut rig = Self(Referee::new(setup(plan, phrases)).unwrap());
        rig.tick();
        rig
    }

    /// Red and Blue playing a round for each phrase, and nothing else.
    pub fn rounds(phrases: &[&str]) -> Self {
        Self::new(plan("Red,Blue", phrases.len(), true), phrases)
    }

    /// Red, Blue and Green at the first toss-up of a one-round show.
    pub fn whole(bonus: &str) -> Self {
        let phrases = ["Pine forest", "Sea otter", "Country fair", bonus];
        Self::new(plan("Red,Blue,Green", 1, false), &phrases)
    }

    pub fn view(&self) -> View {
        self.0.view(Audience::Stage)
    }

    pub fn send(&mut self, sender: Sender, command: Command) -> &mut Self {
        self.0.handle(sender, command).unwrap();
        self
    }

    /// Plays for whoever's turn it is.
    pub fn act(&mut self, command: Command) -> &mut Self {
        self.send(Sender::Seat(self.view().on_turn.unwrap()), command)
    }

    /// Why a command is refused, having checked that it changed nothing.
    pub fn refusal(&mut self, sender: Sender, command: Command) -> Refusal {
        let before = self.0.view(Audience::Host);
        let refusal = self.0.handle(sender, command).unwrap_err();
        assert_eq!(self.0.view(Audience::Host), before);
        refusal
    }

    pub fn tick(&mut self) -> &mut Self {
        assert!(self.0.tick(self.0.due().unwrap().id));
        self
    }

    /// Makes a spin of this kind stop at this wedge.
    pub fn land(&mut self, kind: fn(usize) -> Move, at: Wedge) -> &mut Self {
        let index = self.view().wheel.iter().position(|&w| w == at).unwrap();
        let moves = [self.0.moves(), &[kind(index)]].concat();
        self.0 = Referee::replay(self.0.setup().clone(), &moves).unwrap();
        self
    }

    pub fn spin_and_call(&mut self, cash: Money, letter: &str) -> &mut Self {
        self.land(Move::Spin, Wedge::Cash(cash)).act(call(letter))
    }

    pub fn money(&self) -> Vec<Money> {
        self.view().seats.iter().map(|seat| seat.round).collect()
    }

    pub fn totals(&self) -> Vec<Money> {
        self.view().seats.iter().map(|seat| seat.total).collect()
    }

    pub fn actions(&self, seat: usize) -> Vec<Action> {
        self.view().seats[seat].actions.clone()
    }

    pub fn board(&self) -> String {
        self.view().board.cells().iter().map(|cell| cell.text("_")).collect()
    }

    pub fn last_event(&self) -> Event {
        self.view().events.pop().unwrap().1
    }
}
