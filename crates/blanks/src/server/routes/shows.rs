//! Setting a show up. Neither route keeps anything.

use axum::Json;
use axum::extract::State;
use blanks_app::fields;
use blanks_app::show::{SettingsReading, ShowPlan, TypedSettings};

use crate::server::extract::JsonBody;
use crate::server::fault::Reply;
use crate::server::state::Served;

pub async fn plan(
    State(server): Served,
    JsonBody(body): JsonBody,
) -> Reply<Json<ShowPlan>> {
    let request = fields::from_json(&body)?;
    server.work(move |it| Ok(Json(it.app.plan_show(&request)?))).await
}

pub async fn settings(
    JsonBody(body): JsonBody,
) -> Reply<Json<SettingsReading>> {
    Ok(Json(fields::from_json::<TypedSettings>(&body)?.read()))
}
