//! Requests that may need the solver: games on one screen, and its own page.
//! A sitting is never locked while the solver thinks about it.

use blanks_core::dealer::Job;
use blanks_core::solver::Cancel;

use super::answer::{json, once_stored};
use super::{Answer, Call, Cost, Resume, Thinking};
use crate::invitation::{ChallengeLink, Whereabouts};
use crate::sitting::{NewChallenge, NewSitting, Order, Sitting};
use crate::words::Catalogue;
use crate::{App, Result, Shared, lock};

impl Call<'_> {
    pub(super) fn begin_sitting(&self) -> Result<Answer> {
        let mut asked: NewSitting = self.request.json()?;
        self.venue.spend(Cost::Beginning)?;
        let is_host = self.request.is_host();
        let words = self.request.words;
        asked.for_viewer(words);
        let groundwork = asked.groundwork(self.app, is_host);
        let begin: Resume<Answer> = Box::new(move |app| {
            Ok(view(app.begin_sitting(asked, is_host)?, words))
        });
        let Some(groundwork) = groundwork else { return begin(self.app) };
        Ok(Answer::Think(Thinking {
            game: None,
            cancel: Cancel::default(),
            think: Box::new(|| {
                groundwork();
                begin
            }),
        }))
    }

    /// Carries out an order in a sitting, if there is one, and gives its view.
    pub(super) fn play(&self, order: Option<Order>) -> Result<Answer> {
        let id = self.request.id();
        let sitting = self.app.sitting(id, self.request.is_host())?;
        self.venue.spend(Cost::Move(id))?;
        if order.is_some() {
            self.venue.note_play(None);
        }
        let words = self.request.words;
        Play { id: id.into(), sitting, order, words }.advance(self.app)
    }

    /// Where a friend's browser cannot ask for a challenge, its link holds it.
    pub(super) fn add_challenge(&self) -> Result<ChallengeLink> {
        let asked: NewChallenge = self.request.json()?;
        self.venue.spend(Cost::Beginning)?;
        let here = self.venue.whereabouts();
        let public = self.app.platform.public_address();
        let (id, place) = match public.filter(|_| !here.shared) {
            Some(page) => {
                let address = format!("{page}#");
                (asked.sealed()?, Whereabouts { address, shared: true })
            }
            None if self.venue.has_devices() => {
                (self.app.add_challenge(asked)?, here)
            }
            None => (asked.sealed()?, here),
        };
        Ok(ChallengeLink::new(id, &place))
    }

    pub(super) fn solve(&self) -> Result<Answer> {
        let Self { app, request, .. } = *self;
        let job = app.solver_job(request.json()?, request.is_host())?;
        let words = request.words;
        Ok(Answer::Think(Thinking {
            game: None,
            cancel: job.canceller(),
            think: Box::new(move || {
                let answer = job.run(words);
                Box::new(|_| Ok(json(answer)))
            }),
        }))
    }
}

/// One request to one sitting.
struct Play {
    id: String,
    sitting: Shared<Sitting>,
    /// What is still to be carried out.
    order: Option<Order>,
    words: &'static Catalogue,
}

impl Play {
    /// Goes as far as can be gone without thinking.
    fn advance(mut self, app: &App) -> Result<Answer> {
        let mut sitting = lock(&self.sitting);
        let job = sitting.advance(app, &mut self.order)?;
        let turn = sitting.turn();
        drop(sitting);
        let Some(job) = job else { return Ok(view(self.sitting, self.words)) };
        Ok(Answer::Think(Thinking {
            game: Some(self.id.clone()),
            cancel: job.canceller(),
            think: Box::new(move || self.think(job, turn)),
        }))
    }

    /// Runs a job, unless another request has run the same one meanwhile.
    fn think(self, job: Job, turn: usize) -> Resume<Answer> {
        let is_wanted = !lock(&self.sitting).has_answered(&job);
        let result = is_wanted.then(|| job.run());
        Box::new(move |app| {
            if let Some(result) = result {
                lock(&self.sitting).conclude(app, turn, result)?;
            }
            self.advance(app)
        })
    }
}

fn view(sitting: Shared<Sitting>, words: &'static Catalogue) -> Answer {
    once_stored(move |app| Ok(lock(&sitting).view(app, words)))
}
