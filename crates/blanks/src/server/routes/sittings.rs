//! Games on one screen: alone, from a friend's challenge, or at a projector.
//! A sitting is never locked while the solver thinks about it.

use std::sync::Arc;

use axum::extract::State;
use axum::{Extension, Json};
use blanks_app::invitation::ChallengeLink;
use blanks_app::sitting::{NewSitting, Order, Sitting, SittingView};
use blanks_app::{App, Shared, fields, lock};
use blanks_core::dealer::Job;
use blanks_core::solver::Cancel;

use crate::server::extract::{JsonBody, Path};
use crate::server::fault::Reply;
use crate::server::guard::{Visiting, Visitor};
use crate::server::state::{Served, Server};
use crate::server::thinkers::Asker;

type Viewed = Reply<Json<SittingView>>;

pub async fn begin(
    State(server): Served,
    Extension(visitor): Visiting,
    JsonBody(body): JsonBody,
) -> Viewed {
    let request: NewSitting = fields::from_json(&body)?;
    server.limits.beginnings.spend(visitor.address)?;
    let is_host = visitor.is_host;
    let plan = server
        .work(move |it| Ok((request.groundwork(&it.app, is_host), request)));
    let (groundwork, request) = plan.await?;
    if let Some(think) = groundwork {
        server.thinkers.run(asker(visitor), Cancel::default(), think).await?;
    }
    let view = server.work(move |it| {
        let sitting = it.app.begin_sitting(request, is_host)?;
        Ok(Json(lock(&sitting).view(&it.app, visitor.words)))
    });
    view.await
}

pub async fn view(
    State(server): Served,
    Extension(visitor): Visiting,
    Path(id): Path<String>,
) -> Viewed {
    Visit { server, visitor, id }.carry_out(None).await
}

pub async fn command(
    State(server): Served,
    Extension(visitor): Visiting,
    Path(id): Path<String>,
    JsonBody(body): JsonBody,
) -> Viewed {
    Visit { server, visitor, id }
        .carry_out(Some(fields::command(&body)?))
        .await
}

pub async fn challenge(
    State(server): Served,
    Extension(visitor): Visiting,
    JsonBody(body): JsonBody,
) -> Reply<Json<ChallengeLink>> {
    let request = fields::from_json(&body)?;
    server.limits.beginnings.spend(visitor.address)?;
    let made = server.work(move |it| {
        let id = it.app.add_challenge(request)?;
        Ok(Json(ChallengeLink::new(id, &it.address.whereabouts())))
    });
    made.await
}

/// One request to one sitting.
struct Visit {
    server: Arc<Server>,
    visitor: Visitor,
    id: String,
}

/// How far a request has got.
enum Progress {
    Done(Box<SittingView>),
    /// This job must be run first, and then the order if it is still to go.
    Thinking(Box<Thinking>, Option<Order>),
}

struct Thinking {
    sitting: Shared<Sitting>,
    job: Job,
    turn: usize,
}

impl Visit {
    async fn carry_out(self, mut order: Option<Order>) -> Viewed {
        loop {
            let (id, visitor) = (self.id.clone(), self.visitor);
            match self
                .server
                .work(move |it| advance(it, &id, visitor, order))
                .await?
            {
                Progress::Done(view) => return Ok(Json(*view)),
                Progress::Thinking(thinking, waiting) => {
                    self.think(*thinking).await?;
                    order = waiting;
                }
            }
        }
    }

    /// Runs a job, unless another request has run the same one meanwhile.
    async fn think(
        &self,
        Thinking { sitting, job, turn }: Thinking,
    ) -> Reply<()> {
        let Self { server, visitor, id } = self;
        let _alone = server.thinkers.alone_in(id).await?;
        let held = Arc::clone(&sitting);
        let wanted = server.work(move |_| {
            Ok((!lock(&held).has_answered(&job)).then_some(job))
        });
        let Some(job) = wanted.await? else { return Ok(()) };
        let result = server
            .thinkers
            .run(asker(*visitor), job.canceller(), || job.run())
            .await?;
        server
            .work(
                move |it| Ok(lock(&sitting).conclude(&it.app, turn, result)?),
            )
            .await
    }
}

/// Goes as far with an order as can be gone without thinking.
fn advance(
    server: &Server,
    id: &str,
    visitor: Visitor,
    mut order: Option<Order>,
) -> Reply<Progress> {
    let app: &App = &server.app;
    let shared = app.sitting(id, visitor.is_host)?;
    server.limits.moves.spend(id.to_owned())?;
    let mut sitting = lock(&shared);
    Ok(match sitting.advance(app, &mut order)? {
        None => Progress::Done(sitting.view(app, visitor.words).into()),
        Some(job) => {
            let (turn, sitting) = (sitting.turn(), Arc::clone(&shared));
            Progress::Thinking(Thinking { sitting, job, turn }.into(), order)
        }
    })
}

/// Whose place in the thinkers' queues a visitor takes.
pub fn asker(visitor: Visitor) -> Asker {
    if visitor.is_host { Asker::Host } else { Asker::Address(visitor.address) }
}
