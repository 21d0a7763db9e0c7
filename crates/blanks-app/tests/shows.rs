//! What a show's session says is due, which every face obeys.

use std::time::Duration;

use blanks_app::show::{Next, Session};
use blanks_app::storage::Memory;
use blanks_app::words::Catalogue;
use blanks_app::{App, FixedPlatform};
use blanks_core::lexicon::Lexicon;
use blanks_core::show::{Audience, Command, Plan, Sender, Setup, Step};

struct Studio {
    clock: FixedPlatform,
    app: App,
    session: Session,
}

impl Studio {
    /// Two people, with the first puzzle up.
    fn new(adjust: impl FnOnce(&mut Plan)) -> Self {
        let phrases =
            ["Pine forest", "Sea otter", "Country fair", "Apple pie"];
        let mut plan =
            Plan { rounds: 1, ..Plan::new("Ann,Raj".parse().unwrap()) };
        adjust(&mut plan);
        let setup =
            Setup::draw(plan, &Lexicon::of(Default::default(), phrases), 1);
        let clock = FixedPlatform::default();
        let app = App::new(clock.clone(), Memory::default());
        let session = Session::begin(&app, setup.unwrap()).unwrap();
        let mut studio = Self { clock, app, session };
        studio.send(Command::Skip);
        studio
    }

    fn send(&mut self, command: Command) {
        self.session.handle(&self.app, Sender::Host, command).unwrap();
    }

    fn due(&self) -> Option<(Step, Duration)> {
        match self.session.next(&self.app) {
            Next::Tick { step, after, .. } => Some((step, after)),
            Next::Person | Next::Thought(_) => None,
        }
    }
}

#[test]
fn a_toss_up_runs_by_the_clock_unless_there_are_no_time_limits() {
    let timed = Studio::new(|_| {});
    timed.clock.wait(Duration::from_secs(1));
    assert_eq!(timed.due(), Some((Step::Reveal, Duration::from_millis(500))));
    let mut untimed = Studio::new(|plan| plan.settings.timers.switch_off());
    untimed.send(Command::Skip);
    assert_eq!((untimed.due(), untimed.session.awaits_buzz()), (None, true));
}

#[test]
fn without_a_clock_nobody_is_hurried_and_nothing_else_waits() {
    let mut studio = Studio::new(|plan| (plan.quick, plan.rounds) = (true, 2));
    assert_eq!(studio.due(), Some((Step::TimeUp, Duration::from_secs(60))));
    studio.session.stop_the_clock();
    assert_eq!(studio.due(), None);
    studio.send(Command::Judge { right: true });
    assert_eq!(studio.due(), Some((Step::Next, Duration::ZERO)));
}

#[test]
fn a_wrong_answer_is_stored_cleaned_and_the_view_does_not_grow() {
    let mut studio = Studio::new(|plan| plan.quick = true);
    let padded =
        |spaces| Command::Solve { text: format!("no{}", " ".repeat(spaces)) };
    assert!(
        studio
            .session
            .handle(&studio.app, Sender::Host, padded(15_000))
            .is_err()
    );
    let mut size_after = |answers| {
        (0..answers).for_each(|_| studio.send(padded(400)));
        let view = studio.session.view(Audience::Stage, Catalogue::english());
        serde_json::to_string(&view).unwrap().len()
    };
    assert_eq!(size_after(200), size_after(600));
    let saved = studio.app.unfinished_show().unwrap();
    assert_eq!(
        serde_json::json!(saved.moves.last()),
        serde_json::json!({ "solve": "no" })
    );
}
