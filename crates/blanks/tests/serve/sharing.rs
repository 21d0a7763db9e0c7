//! Other devices after a restart. Such a device is this computer, calling its
//! own address on the network, so most of these tests need it to have one:
//! `scripts/check_network.sh` runs them where it does.

use std::time::Duration;

use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};

use crate::common::Sandbox;
use crate::server::{Client, Server, WORDS, id};

/// A show in its first round, with Ann's phone on the network.
struct Party {
    server: Server,
    room: String,
    phone: Client,
    seat: String,
}

fn choose(server: &Server, choice: Value) -> Value {
    server.host.send("PUT", "/api/network", &choice.to_string()).ok()
}

/// Turns the switch on, and gives a device that comes by the network.
fn share(server: &Server) -> Client {
    let network = choose(server, json!({ "lan": true }));
    Client::new(network["address"].as_str().expect("a network to be on"))
}

fn network(server: &Server) -> Value {
    server.host.get("/api/network").ok()
}

/// Kills a server and starts it on the same port, once `change` has had its
/// way with what it remembers of the last play.
fn restart(server: Server, change: impl FnOnce(&mut Value)) -> Server {
    let port = server.port().to_owned();
    let (sandbox, _) = server.stop();
    let path = sandbox.home().join("sharing.json");
    let kept = std::fs::read(&path).unwrap();
    let mut kept: Value = serde_json::from_slice(&kept).unwrap();
    change(&mut kept["play"]);
    std::fs::write(path, kept.to_string()).unwrap();
    Server::start_on(&port, sandbox, &[])
}

fn minutes_ago(minutes: i64) -> impl FnOnce(&mut Value) {
    let time = Timestamp::now() - SignedDuration::from_mins(minutes);
    move |play| play["time"] = json!(time)
}

impl Party {
    fn begin() -> Self {
        let server = Server::start();
        Self::with(share(&server), server)
    }

    /// A party that a restart has locked out. It needs no network.
    fn locked_out() -> Self {
        let server = Server::start();
        let party = Self::with(server.guest.clone(), server);
        let room = party.room.rsplit('/').next();
        let kept = json!({ "is_switched_off": false, "rooms": [room] });
        party.server.sandbox.file("home/sharing.json", kept.to_string());
        party.restart(|_| ())
    }

    fn with(phone: Client, server: Server) -> Self {
        let show = json!({
            "kind": "show", "list": server.list(&WORDS), "quick": true,
            "players": ["Ann", "Raj"], "rounds": 1,
            "settings": { "timers": { "turn": 1 } },
        });
        let opened = server.host.post("/api/rooms", show).ok();
        let room = format!("/api/rooms/{}", id(&opened));
        let joining = json!({ "code": opened["code"], "nickname": "Ann" });
        let seat = id(&phone.post("/api/seats", joining).ok());
        let seat = format!("/api/seats/{seat}");
        phone.order(&seat, json!({ "command": "sit", "seat": 0 })).ok();
        server.host.ask(&room, "start").ok();
        Self { server, room, phone, seat }
    }

    fn restart(self, change: impl FnOnce(&mut Value)) -> Self {
        Self { server: restart(self.server, change), ..self }
    }

    fn view(&self) -> Value {
        self.server.host.get(&self.room).ok()
    }

    #[track_caller]
    fn assert_locked_out(&self) {
        assert_eq!(network(&self.server)["lan"], false);
        assert_eq!(self.view()["locked_out"], true);
    }

    /// Watches the stage for longer than a turn may take, in which nothing
    /// may happen. After `release`, the turn must have its time and run out.
    fn assert_waits_for(&self, release: impl FnOnce()) {
        let mut stage =
            self.server.host.watch(&format!("{}/stage", self.room));
        let first = stage.next().unwrap();
        std::thread::sleep(Duration::from_millis(1500));
        assert_eq!(self.view()["turn"], first["turn"]);
        assert_eq!(self.view()["left_ms"], Value::Null);
        let released = std::time::Instant::now();
        release();
        assert!(stage.any(|view| view["show"]["on_turn"] == 1));
        assert!(released.elapsed() >= Duration::from_secs(1));
        assert_eq!(self.view()["locked_out"], false);
    }
}

#[test]
#[ignore = "needs a network"]
fn sharing_resumes_for_devices_that_were_playing_and_says_so() {
    let party = Party::begin().restart(|_| ()).restart(minutes_ago(55));
    assert_eq!(party.phone.get(&party.seat).ok()["locked_out"], false);
    assert_eq!(network(&party.server)["resumed"], true);
    assert_eq!(
        choose(&party.server, json!({ "lan": true }))["resumed"],
        false
    );
    assert!(party.server.stop().1.contains("so they can join again"));
}

#[test]
#[ignore = "needs a network"]
fn a_game_outside_any_room_counts_as_playing() {
    let server = Server::start();
    let tablet = share(&server);
    let game = tablet.sit(json!({}));
    tablet.guess(&game, "e");
    let _server = restart(server, |_| ());
    tablet.guess(&game, "a");
}

#[test]
#[ignore = "needs a network"]
fn sharing_resumes_at_the_address_that_the_host_chose() {
    let party = Party::begin();
    let addresses = network(&party.server)["addresses"].take();
    let last = addresses.as_array().unwrap().last().unwrap();
    choose(&party.server, json!({ "lan": true, "address": last }));
    party.phone.ask(&party.seat, "pass").ok();
    assert_eq!(&network(&party.restart(|_| ()).server)["address"], last);
}

#[test]
#[ignore = "needs a network"]
fn sharing_never_resumes_once_the_host_has_switched_it_off() {
    let party = Party::begin();
    choose(&party.server, json!({ "lan": false }));
    party.restart(|_| ()).assert_locked_out();
}

#[test]
#[ignore = "needs a network"]
fn sharing_never_resumes_unless_the_play_was_within_the_hour() {
    let party = Party::begin().restart(minutes_ago(61));
    party.assert_locked_out();
    let party = party.restart(minutes_ago(-10));
    party.assert_locked_out();
    assert!(party.server.stop().1.contains("wait for you to let them in"));
}

#[test]
#[ignore = "needs a network"]
fn sharing_never_resumes_on_another_network() {
    for field in ["address", "likeliest"] {
        let moved = |play: &mut Value| play[field] = "http://gone.test".into();
        Party::begin().restart(moved).assert_locked_out();
    }
}

#[test]
#[ignore = "needs a network"]
fn sharing_never_resumes_for_onlookers_or_this_computers_own_players() {
    let server = Server::start();
    share(&server).get("/api/home").ok();
    let (room, code) = server.class();
    server.guest.guess(&server.join(&code, "Ann"), "e");
    let server = restart(server, |_| ());
    assert_eq!(network(&server)["lan"], false);
    assert_eq!(server.host.get(&room).ok()["locked_out"], false);
}

#[test]
#[ignore = "needs a network"]
fn a_memory_that_is_damaged_shares_nothing() {
    let party = Party::begin().restart(|play| *play = "nonsense".into());
    assert_eq!(network(&party.server)["lan"], false);
}

#[test]
#[ignore = "needs a network"]
fn what_is_remembered_travels_in_no_export_or_backup() {
    let Party { server, phone, .. } = Party::begin();
    assert!(!server.host.get("/api/backup").text.contains(&phone.origin));
    let (port, other) = (server.port().to_owned(), Sandbox::new());
    server.stop().0.carry(&other);
    assert_eq!(network(&Server::start_on(&port, other, &[]))["lan"], false);
}

#[test]
fn a_show_waits_until_its_phones_are_let_in() {
    let party = Party::locked_out();
    let on = json!({ "lan": true });
    party.assert_waits_for(|| drop(choose(&party.server, on)));
}

#[test]
fn a_show_goes_on_without_its_phones_once_their_seats_are_freed() {
    let party = Party::locked_out();
    let remove = json!({ "command": "remove", "nickname": "Ann" });
    let Party { server, room, .. } = &party;
    party.assert_waits_for(|| drop(server.host.post(room, remove).ok()));
    assert_eq!(network(server)["lan"], false);
}
