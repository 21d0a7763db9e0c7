//! Live updates, as server-sent events.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::response::sse::{Event, KeepAlive, Sse};
use axum::response::{IntoResponse, Response};
use serde_json::Value;
use tokio::sync::watch;

use super::app::App;
use super::fault::Reply;

/// The least time between two events. Changes within it become one event.
const BREATH: Duration = Duration::from_millis(100);

/// Streams a view: now, and again after each change, until there is none to
/// give. Every event is a whole view, so a page that reconnects has missed
/// nothing.
pub fn stream(
    app: Arc<App>,
    mut changes: watch::Receiver<()>,
    view: impl Fn() -> Reply<Value> + Send + Sync + 'static,
) -> Response {
    changes.mark_changed();
    let view = Arc::new(view);
    let next = move |(mut changes, pause): (watch::Receiver<()>, Duration)| {
        let (app, view) = (Arc::clone(&app), Arc::clone(&view));
        async move {
            tokio::time::sleep(pause).await;
            changes.changed().await.ok()?;
            let view = app.work(move |_| view()).await.ok()?;
            let event = Event::default().data(view.to_string());
            Some((Ok::<_, Infallible>(event), (changes, BREATH)))
        }
    };
    let events = futures_util::stream::unfold((changes, Duration::ZERO), next);
    Sse::new(events).keep_alive(KeepAlive::default()).into_response()
}
