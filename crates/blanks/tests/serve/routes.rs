//! Every route, as the host, a player, a stranger and a guest from afar.

use std::collections::BTreeSet;

use blanks_app::api::Route;
use serde_json::{Value, json};

use crate::common::Sandbox;
use crate::server::{Client, Server, WORDS, id};

/// The routes that joining and playing in a room need.
const FOR_GUESTS: [&str; 4] =
    ["/api/doors", "/api/seats", "/api/claims", "/figures"];

/// The routes in one section of `docs/routes.md`, as method and path.
fn documented(section: &str) -> Vec<&'static str> {
    let docs = include_str!("../../../../docs/routes.md");
    let section = docs.split("\n## ").find(|it| it.starts_with(section));
    let route = |line: &'static str| {
        let route = line.strip_prefix("| `")?.split('`').next()?;
        route.contains(" /").then_some(route)
    };
    section.unwrap().lines().filter_map(route).collect()
}

/// Whether a documented route is this one, whose keys are in braces.
fn is_route(documented: &str, route: Route) -> bool {
    let ours = Vec::from_iter(route.address().split('/'));
    let theirs = Vec::from_iter(documented.split('/'));
    let is_key = |it: &str| {
        !it.contains(char::is_lowercase)
            || ["file", "scorm", "words", "pupils"].contains(&it)
                && theirs.len() == 6
    };
    ours.len() == theirs.len()
        && ours.iter().zip(&theirs).all(|(ours, theirs)| {
            ours == theirs || ours.starts_with('{') && is_key(theirs)
        })
}

/// One of each thing that a route can be about.
struct Scene {
    list: String,
    register: String,
    room: Value,
    pass: String,
    sitting: String,
}

impl Scene {
    fn new(server: &Server) -> Self {
        let make = |path, body| server.host.post(path, body).ok();
        let list = server.list(&WORDS);
        let register = id(&make("/api/registers", json!({ "names": "Ann" })));
        let class =
            json!({ "kind": "class", "list": list, "register": register });
        let room = make("/api/rooms", class);
        let pass = id(&server.try_joining(&room["code"], "Ann").ok());
        server.guest.ask(&format!("/api/seats/{pass}"), "give_up").ok();
        let sitting = id(&server.guest.post("/api/sittings", json!({})).ok());
        Self { list, register, room, pass, sitting }
    }

    fn path(&self, documented: &str) -> String {
        let key = match documented.split('/').nth(2) {
            Some("registers") => &self.register,
            Some("seats") => &self.pass,
            _ => &self.sitting,
        };
        documented
            .replace("ID", key)
            .replace("LIST", &self.list)
            .replace("ROOM", &id(&self.room))
            .replace("NAME/LIMIT/MISSES", "flower/6/1")
            .replace("CODE", self.room["code"].as_str().unwrap())
    }

    /// What a route takes without complaint.
    fn body(&self, server: &Server, route: Route) -> String {
        use Route::*;
        let code = &self.room["code"];
        let body = match route {
            Join => json!({ "code": code, "nickname": "Raj" }),
            Claim => {
                json!({ "code": code, "nickname": "Ann", "key": self.list })
            }
            CommandSeat => json!({ "command": "next", "turn": 2 }),
            CommandSitting => json!({ "command": "give_up", "turn": 0 }),
            AddChallenge => json!({ "secret": "otter" }),
            ChooseNetwork => json!({ "lan": false }),
            TurnSolverSwitch => json!({ "during_rooms": true }),
            Restore => json!({ "blanks_backup": 1, "records": [] }),
            PlayHomework => {
                let offer = "homework?address=https://school.test";
                let offer = format!("/api/lists/{}/{offer}", self.list);
                let link = server.host.get(&offer).ok()["link"].take();
                json!({ "list": link.as_str().unwrap().rsplit('=').next() })
            }
            AddList | SplitList | CheckList | SuggestClues | ReplaceList => {
                json!({ "entries": [{ "text": "otter" }] })
            }
            ReadList | AddListFile => json!(["otter", "badger"]),
            PlanShow | OpenRoom => {
                json!({ "kind": "show", "list": "phrases", "players": ["A", "B"] })
            }
            AddRegister | ReadNames => json!({ "names": "Raj" }),
            CommandRegister => json!({ "command": "title", "name": "Oak" }),
            CommandRoom => json!({ "command": "close" }),
            HandIn => {
                let of = json!({ "from": "home", "list": self.list, "steps": "all" });
                json!({ "of": of, "command": "look" })
            }
            BeginSitting | Today | Solve | ReadShowSettings | AddRevision
            | SendHomework => json!({}),
            _ => return String::new(),
        };
        body.to_string()
    }
}

#[test]
fn the_manual_names_every_route_and_no_other() {
    let all =
        ["Routes for anyone", "The host's routes"].map(documented).concat();
    let named = all.iter().map(|documented| {
        let route = Route::ALL.iter().find(|it| is_route(documented, **it));
        route.expect(documented).address()
    });
    let offered = Route::ALL.iter().map(|it| it.address());
    assert_eq!(BTreeSet::from_iter(named), BTreeSet::from_iter(offered));
}

/// Tries each route of a section as each caller, on a scene of their own.
fn try_all(section: &str, is_open: bool) {
    let options = ["--public-url", "https://games.test"];
    let server = Server::start_in(Sandbox::new(), &options);
    server
        .host
        .send("PUT", "/api/solver/switch", r#"{"during_rooms":true}"#)
        .ok();
    for documented in documented(section) {
        let route =
            *Route::ALL.iter().find(|it| is_route(documented, **it)).unwrap();
        let (method, path) = documented.split_once(' ').unwrap();
        let status = |caller: fn(&Server, &Scene) -> Client| {
            let scene = Scene::new(&server);
            let body = scene.body(&server, route);
            let status = caller(&server, &scene).status(
                method,
                &scene.path(path),
                &body,
            );
            server.host.send("DELETE", &scene.path("/api/rooms/ROOM"), "");
            status
        };
        let host = status(|server, _| server.host.clone());
        let player = status(|server, scene| {
            server
                .guest
                .with("authorization", format!("Bearer {}", scene.pass))
        });
        let stranger = status(|server, _| server.guest.clone());
        // Not even the host's key counts from afar.
        let guest = status(|server, scene| {
            let room = format!("/api/rooms/{}", id(&scene.room));
            server.invite(&server.host.with("host", "games.test"), &room)
        });

        let allowed = |is_allowed| if is_allowed { 200 } else { 403 };
        let is_for_guests = FOR_GUESTS.iter().any(|it| path.starts_with(it));
        // These tests have no `blanks.html` to make a homework file from.
        let usual = if route == Route::HomeworkFile { 404 } else { 200 };
        assert_eq!(
            [host, player, stranger, guest],
            [
                usual,
                allowed(is_open),
                allowed(is_open),
                allowed(is_for_guests)
            ],
            "{documented}"
        );
    }
}

#[test]
fn the_open_routes_are_for_everyone_near_and_only_a_rooms_for_guests() {
    try_all("Routes for anyone", true);
}

#[test]
fn the_hosts_routes_are_for_nobody_else() {
    try_all("The host's routes", false);
}
