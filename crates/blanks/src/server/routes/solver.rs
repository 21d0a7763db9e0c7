//! The solver's page, and the host's switch for it.

use axum::extract::State;
use axum::{Extension, Json};
use blanks_app::fields;
use blanks_app::solving::{SolverSwitch, SolverView};

use super::sittings::asker;
use crate::server::extract::JsonBody;
use crate::server::fault::Reply;
use crate::server::guard::Visiting;
use crate::server::state::Served;

pub async fn solve(
    State(server): Served,
    Extension(visitor): Visiting,
    JsonBody(body): JsonBody,
) -> Reply<Json<SolverView>> {
    let request = fields::from_json(&body)?;
    let job = server
        .work(move |it| Ok(it.app.solver_job(request, visitor.is_host)?))
        .await?;
    let cancel = job.canceller();
    let think = move || Json(job.run(visitor.words));
    server.thinkers.run(asker(visitor), cancel, think).await
}

pub async fn switch(State(server): Served) -> Json<SolverSwitch> {
    Json(server.app.solver_switch())
}

pub async fn turn(
    State(server): Served,
    JsonBody(body): JsonBody,
) -> Reply<Json<SolverSwitch>> {
    server.app.turn_solver_switch(fields::from_json(&body)?);
    Ok(Json(server.app.solver_switch()))
}
