//! The application layer's routes over HTTP, and how a server waits for them.

use std::sync::Arc;

use axum::body::{Body as Content, to_bytes};
use axum::extract::State;
use axum::http::{HeaderMap, Method, header};
use axum::response::Response;
use axum::{Extension, extract};
use blanks_app::api::{Answer, Body, Reply, Request, Thinking};
use blanks_app::{App, Result};
use http_body_util::LengthLimitError;

use super::fault::{Fault, Outcome, response};
use super::guard::{Visiting, Visitor};
use super::live;
use super::state::{Served, Server};
use super::thinkers::Asker;
use super::venue::Visit;

/// An answer that needs something of the server.
enum Awaited {
    Reply(Reply),
    Thinking(Thinking<Answer>),
    Stream(blanks_app::api::Watch),
}

/// Answers a request to any route.
pub async fn answer(
    State(server): Served,
    Extension(visitor): Visiting,
    asked: extract::Request,
) -> Outcome<Response> {
    let request = read(asked, visitor).await?;
    let mut awaited = server
        .work(move |server| {
            let answer =
                server.app.answer(&request, &Visit { server, visitor });
            settle(answer?, &server.app)
        })
        .await?;
    loop {
        awaited = match awaited {
            Awaited::Reply(reply) => return Ok(response(reply)),
            Awaited::Stream(watch) => {
                return live::stream(server, watch, visitor).await;
            }
            Awaited::Thinking(thinking) => {
                think(&server, asker(visitor), thinking, settle).await?
            }
        }
    }
}

/// Waits for some thinking, and goes on from it. Nothing else is thought
/// about in its game meanwhile, so that no job is run twice.
pub async fn think<T: 'static, U: Send + 'static>(
    server: &Arc<Server>,
    asker: Asker,
    Thinking { game, cancel, think }: Thinking<T>,
    then: fn(T, &App) -> Result<U>,
) -> Outcome<U> {
    let _alone = match game {
        Some(game) => Some(server.thinkers.alone_in(&game).await?),
        None => None,
    };
    let resume = server.thinkers.run(asker, cancel, think).await?;
    server.work(move |it| then(resume(&it.app)?, &it.app)).await
}

/// A server's changes are stored as they are made, so a reply need not wait.
fn settle(answer: Answer, app: &App) -> Result<Awaited> {
    Ok(match answer {
        Answer::Reply(show) => Awaited::Reply(show(app)?),
        Answer::Think(thinking) => Awaited::Thinking(thinking),
        Answer::Watch(watch) => Awaited::Stream(watch),
    })
}

async fn read(asked: extract::Request, visitor: Visitor) -> Outcome<Request> {
    let (head, content) = asked.into_parts();
    let method =
        if head.method == Method::HEAD { "GET" } else { head.method.as_str() };
    let address = head.uri.path_and_query().map_or("", |it| it.as_str());
    let request =
        Request::new(method, address, visitor.role(), visitor.words)?;
    let body = match request.route.body() {
        Body::None => Vec::new(),
        Body::Json(_) if !is_json(&head.headers) => {
            return Err(Fault::NotJson);
        }
        Body::Json(most) | Body::File(most) => receive(content, most).await?,
    };
    Ok(request.with(body))
}

fn is_json(headers: &HeaderMap) -> bool {
    let kind = headers.get(header::CONTENT_TYPE);
    let kind = kind.and_then(|it| it.to_str().ok()?.parse().ok());
    kind.is_some_and(|it: mime::Mime| {
        it.type_() == mime::APPLICATION
            && it.suffix().unwrap_or(it.subtype()) == mime::JSON
    })
}

async fn receive(content: Content, most: usize) -> Outcome<Vec<u8>> {
    match to_bytes(content, most).await.map_err(axum::Error::into_inner) {
        Ok(bytes) => Ok(bytes.into()),
        Err(why) if why.is::<LengthLimitError>() => Err(Fault::TooLarge),
        Err(_) => Err(Fault::TooSlow),
    }
}

/// Whose place in the thinkers' queues a visitor takes.
fn asker(visitor: Visitor) -> Asker {
    if visitor.is_host { Asker::Host } else { Asker::Address(visitor.address) }
}
