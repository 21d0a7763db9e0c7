//! Letting other devices join. The ignored test makes interfaces, so it needs
//! a namespace of its own: `scripts/check_network.sh` runs it in one.

use std::net::TcpStream;
use std::process::Command;

use serde_json::{Value, json};

use crate::server::{Answer, Client, Server};

fn choose(server: &Server, choice: Value) -> Answer {
    server.host.send("PUT", "/api/network", &choice.to_string())
}

#[test]
fn the_switch_opens_and_shuts_the_port_and_keeps_the_hosts_stream() {
    let server = Server::start();
    let (room, code) = server.class();
    let mut stage = server.host.watch(&format!("{room}/stage"));
    // A loopback address that only a listener on every interface has.
    let other = format!("127.0.0.2:{}", server.port());
    assert!(TcpStream::connect(&other).is_err());
    for lan in [true, true, false, true, false] {
        assert_eq!(choose(&server, json!({ "lan": lan })).ok()["lan"], lan);
        assert_eq!(TcpStream::connect(&other).is_ok(), lan);
    }
    server.join(&code, "Ann");
    assert!(stage.any(|view| view["pupils"][0]["nickname"] == "Ann"));
}

#[test]
fn a_switch_that_cannot_have_the_port_says_so_and_serves_on() {
    let server = Server::start();
    let other = format!("127.0.0.2:{}", server.port());
    let _taken = std::net::TcpListener::bind(other).unwrap();
    choose(&server, json!({ "lan": true })).fails(422, "could not");
    assert_eq!(server.host.get("/api/network").ok()["lan"], false);
    assert!(server.stop().1.contains("it is in use"));
}

#[test]
fn an_address_that_is_not_ours_is_refused_and_changes_nothing() {
    let server = Server::start();
    let choice = json!({ "lan": true, "address": "http://other.example" });
    choose(&server, choice).fails(422, "choose another");
    assert_eq!(server.host.get("/api/network").ok()["lan"], false);
}

fn run(line: &str) {
    let status = Command::new("sh").args(["-ec", line]).status().unwrap();
    assert!(status.success(), "{line}");
}

/// Makes this a laptop called Ada, with a dead bridge and two live links.
fn become_a_laptop() {
    let found = if_addrs::get_if_addrs().unwrap();
    assert!(found.is_empty(), "run this with scripts/check_network.sh");
    run("hostname Ada; ip link set lo up");
    let links =
        [("dead", "192.168.1.9"), ("wifi", "172.20.10.2"), ("vm", "10.0.0.1")];
    for (name, ip) in links {
        run(&format!("ip link add {name} type veth peer name {name}-far"));
        run(&format!("ip addr add {ip}/24 dev {name}; ip link set {name} up"));
    }
    run("ip link set wifi-far up; ip link set vm-far up");
    // The system takes a moment to see that a link is up.
    run("timeout 60 sh -c 'until [ $(ip -o link | grep -c state.UP) = 4 ]; \
         do sleep 0.1; done'");
}

#[test]
#[ignore = "needs a network namespace of its own"]
fn a_laptop_shares_the_live_address_that_its_host_chooses() {
    become_a_laptop();
    let server = Server::start();
    let (room, code) = server.class();
    let [wifi, vm, name] = ["172.20.10.2", "10.0.0.1", "ada.local"]
        .map(|host| format!("http://{host}:{}", server.port()));
    let invited = || {
        server.host.get(&format!("{room}/invitation")).ok()["address"].take()
    };
    let network = choose(&server, json!({ "lan": true })).ok();
    assert_eq!(network["addresses"], json!([wifi, vm, name]));
    assert_eq!(invited(), wifi);

    choose(&server, json!({ "lan": true, "address": vm })).ok();
    assert_eq!(invited(), vm);
    run("ip link set vm down");
    assert_eq!(invited(), wifi);

    let tablet = Client::new(&wifi);
    let called = |name| tablet.with("host", name).get("/").status;
    assert_eq!(["ADA.local:1", "bob.local:1"].map(called), [200, 403]);
    let mut views = tablet.watch(&server.join(&code, "Ann"));
    views.next().unwrap();
    choose(&server, json!({ "lan": false })).ok();
    views.for_each(drop);
    assert_eq!(invited(), server.host.origin);
}
