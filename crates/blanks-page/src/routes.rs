//! The server's routes that need no second device, and two of the page's
//! own. Whoever has the page is its host.

use blanks_app::homework::Template;
use blanks_app::invitation::{ChallengeLink, Whereabouts};
use blanks_app::lists::{ListReading, SavedList};
use blanks_app::room::{NewRoom, Room, Viewer};
use blanks_app::show::{Next, TypedSettings};
use blanks_app::sitting::{NewChallenge, Order, Sitting};
use blanks_app::words::Message;
use blanks_app::{App, Error, Result, fields, lock};
use serde::Deserialize;

use crate::browser::unpacked;
use crate::exchange::{Reply, Request, no_route, segment};

/// How many rooms are wanted, if not all.
#[derive(Deserialize)]
struct Latest {
    latest: Option<usize>,
}

/// The address of the page itself.
#[derive(Deserialize)]
struct Here {
    address: String,
}

/// Answers a request whose path, after `/api/`, is this.
pub fn answer(app: &App, path: &[&str], request: &Request) -> Result<Reply> {
    match (request.method, path) {
        ("GET", ["home"]) => Ok(Reply::json(app.home(true))),
        ("GET", ["history"]) => Ok(Reply::json(app.totals())),
        ("GET", ["projectors"]) => app.projectors().map(Reply::json),
        ("POST", ["tidy"]) => Ok(Reply::json(app.tidy())),
        ("POST", ["challenges"]) => challenge(request).map(Reply::json),
        ("POST", ["solver"]) => solve(app, request),
        ("POST", ["shows", "plan"]) => {
            app.plan_show(&fields::from_json(request.body)?).map(Reply::json)
        }
        ("POST", ["shows", "settings"]) => {
            let typed: TypedSettings = fields::from_json(request.body)?;
            Ok(Reply::json(typed.read()))
        }
        (_, ["sittings", path @ ..]) => sittings(app, path, request),
        ("GET", ["lists", id, made @ ..]) => {
            from_list(app, (id, made), request)
        }
        (_, ["lists", path @ ..]) => lists(app, path, request),
        (_, ["rooms"]) => rooms(app, request),
        ("DELETE", ["rooms", id]) => app.delete_room(id).map(Reply::json),
        (_, ["rooms", id, path @ ..]) => {
            room(app, (&mut lock(&*app.room(id)?), path), request)
        }
        ("GET", ["registers"]) => app.registers().map(Reply::json),
        (_, ["claims" | "doors" | "registers" | "seats", ..]) => {
            Err(needs_the_program())
        }
        _ => Err(no_route()),
    }
}

fn needs_the_program() -> Error {
    Error::Refused(Message::named("needs-the-program"))
}

/// The link holds the challenge, since the friend's browser has no other way
/// to learn it.
fn challenge(request: &Request) -> Result<ChallengeLink> {
    let Here { address } = fields::from_query(request.query)?;
    let shared = address.starts_with("http");
    let place = Whereabouts { address: format!("{address}#"), shared };
    let asked: NewChallenge = fields::from_json(request.body)?;
    Ok(ChallengeLink::new(asked.sealed()?, &place))
}

fn solve(app: &App, request: &Request) -> Result<Reply> {
    let job = app.solver_job(fields::from_json(request.body)?, true)?;
    Ok(Reply::json(job.run(request.words)))
}

fn sittings(app: &App, path: &[&str], request: &Request) -> Result<Reply> {
    let Request { method, body, words, .. } = *request;
    let (sitting, order) = match (method, path) {
        ("POST", []) => {
            let begun = app.begin_sitting(fields::from_json(body)?, true)?;
            return Ok(Reply::json(lock(&begun).view(app, words)));
        }
        ("GET", [id]) => (app.sitting(id, true)?, None),
        ("POST", [id]) => {
            (app.sitting(id, true)?, Some(fields::command(body)?))
        }
        _ => return Err(no_route()),
    };
    let mut sitting = lock(&sitting);
    carry_out(app, &mut sitting, order)?;
    Ok(Reply::json(sitting.view(app, words)))
}

fn carry_out(
    app: &App,
    sitting: &mut Sitting,
    mut order: Option<Order>,
) -> Result<()> {
    while let Some(job) = sitting.advance(app, &mut order)? {
        sitting.conclude(app, sitting.turn(), job.run())?;
    }
    Ok(())
}

fn lists(app: &App, path: &[&str], request: &Request) -> Result<Reply> {
    let Request { method, body, query, .. } = *request;
    let (list, edit) =
        (|| SavedList::from_json(body), || fields::from_json(body));
    match (method, path) {
        ("GET", []) => app.list_headings().map(Reply::json),
        ("POST", []) => app.add_list(list()?, edit()?).map(Reply::json),
        ("POST", ["check"]) => list()?.check().map(Reply::json),
        ("POST", ["clues"]) => list()?.suggest_clues().map(Reply::json),
        ("POST", ["split"]) => {
            app.add_list_in_parts(&list()?).map(Reply::json)
        }
        ("POST", ["file"]) => app.add_list_file(body).map(Reply::json),
        ("POST", ["read"]) => {
            ListReading::of(body, fields::from_query(query)?).map(Reply::json)
        }
        ("PUT", [id]) => {
            app.replace_list(id, list()?, edit()?).map(Reply::json)
        }
        ("DELETE", [id]) => app.delete_list(id).map(Reply::json),
        _ => Err(no_route()),
    }
}

/// A list, or something that is made from it.
fn from_list(
    app: &App,
    (id, made): (&str, &[&str]),
    &Request { query, words, .. }: &Request,
) -> Result<Reply> {
    let text = || String::from_utf8(unpacked(Template::NAME));
    let template = || Template::new(text().unwrap_or_default());
    match made {
        [] => app.list_view(id).map(Reply::json),
        ["csv"] => app.list_download(id).map(Reply::from),
        ["file"] => app.list_file(id).map(Reply::from),
        ["show"] => app.show_preview(id).map(Reply::json),
        ["worksheet"] => app
            .worksheet(id, &fields::from_query(query)?, words)
            .map(Reply::text),
        ["homework"] => (app.homework(id)?)
            .offer(fields::from_query(query)?, template(), words)
            .map(Reply::json),
        ["homework", form] => {
            Ok(app.homework(id)?.file(segment(form)?, &template()?).into())
        }
        _ => Err(no_route()),
    }
}

fn rooms(app: &App, request: &Request) -> Result<Reply> {
    if request.method == "GET" {
        let Latest { latest } = fields::from_query(request.query)?;
        return app.rooms(latest).map(Reply::json);
    }
    match NewRoom::from_json(request.body)? {
        NewRoom::Class(_) => Err(needs_the_program()),
        show => app.open_room(&show).map(Reply::json),
    }
}

fn room(
    app: &App,
    (room, path): (&mut Room, &[&str]),
    &Request { method, body, words, .. }: &Request,
) -> Result<Reply> {
    let view = |viewer| room.view(app, &viewer, words).map(Reply::json);
    match (method, path) {
        ("GET", [] | ["events"]) => view(Viewer::Host),
        ("GET", ["stage", "events"]) => view(Viewer::Stage),
        ("GET", ["invitation"]) => Err(needs_the_program()),
        ("POST", []) => {
            let obeyed = room.obey_host(app, fields::command(body)?);
            obeyed.map(drop).map(Reply::json)
        }
        ("POST", ["pace"]) => Ok(Reply::json(take_step(app, room))),
        ("POST", ["pace", "afresh"]) => {
            room.restart_wait(app);
            Ok(Reply::json(()))
        }
        _ => Err(no_route()),
    }
}

/// Does one thing that a show has due, and gives the milliseconds until it
/// may have another, unless it waits for a person.
fn take_step(app: &App, room: &mut Room) -> Option<u64> {
    match room.next(app)? {
        Next::Person => return None,
        Next::Thought(job) => room.conclude(app, job.run()),
        Next::Tick { id, after, .. } if after.is_zero() => room.tick(app, id),
        Next::Tick { after, .. } => return Some(after.as_millis() as u64),
    }
    Some(0)
}
