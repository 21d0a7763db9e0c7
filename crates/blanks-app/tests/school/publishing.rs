//! A program that was built knowing where Blanks is published.

use std::time::Duration;

use blanks_app::api::{Answer, Request, Role, Venue};
use blanks_app::homework::Template;
use blanks_app::invitation::Whereabouts;
use blanks_app::storage::Memory;
use blanks_app::words::Catalogue;
use blanks_app::{App, FixedPlatform, Platform, Result};
use jiff::Timestamp;
use jiff::civil::Date;
use serde_json::{Value, json};

use crate::rig::text;

const SITE: &str = "https://example.org/blanks/";
const SERVER: &str = "http://192.0.2.7:8000";

struct Published(FixedPlatform);

impl Platform for Published {
    fn now(&self) -> Timestamp {
        self.0.now()
    }

    fn today(&self) -> Date {
        self.0.today()
    }

    fn uptime(&self) -> Duration {
        self.0.uptime()
    }

    fn random(&self) -> u128 {
        self.0.random()
    }

    fn public_address(&self) -> Option<String> {
        Some(SITE.into())
    }
}

struct Server {
    shared: bool,
}

impl Venue for Server {
    fn whereabouts(&self) -> Whereabouts {
        Whereabouts { address: SERVER.into(), shared: self.shared }
    }

    fn homework_template(&self) -> Result<Template> {
        Template::within(None)
    }

    fn has_devices(&self) -> bool {
        true
    }
}

/// Asks a new server, which has nothing stored.
fn post(server: &Server, path: &str, body: Value) -> Value {
    let app = App::new(Published(FixedPlatform::default()), Memory::default());
    let request = Request::new("POST", path, Role::Host, Catalogue::english());
    let request = request.unwrap().with(body.to_string().into());
    let Ok(Answer::Reply(show)) = app.answer(&request, server) else {
        panic!("{path} does not simply reply");
    };
    serde_json::from_slice(&show(&app).unwrap().body).unwrap()
}

#[test]
fn a_challenge_leads_to_the_site_unless_others_can_reach_the_server() {
    let challenge = |shared| {
        post(
            &Server { shared },
            "/api/challenges",
            json!({ "secret": "kiwi" }),
        )
    };
    let (far, near) = (challenge(false), challenge(true));
    let sealed = text(&far["id"]);
    assert_eq!(far["link"], format!("{SITE}#/play?challenge={sealed}"));
    assert_eq!(far["shared"], true);
    assert!(text(&near["link"]).starts_with(SERVER));

    let asked = json!({ "mode": "challenge", "challenge": sealed });
    let elsewhere = post(&Server { shared: false }, "/api/sittings", asked);
    assert_eq!(elsewhere["game"]["status"], "playing");
}

#[test]
fn send_home_suggests_the_site() {
    let path = "/api/lists/animals/homework";
    let offer = post(&Server { shared: true }, path, json!({}));
    assert_eq!(offer["public_address"], SITE);
}
