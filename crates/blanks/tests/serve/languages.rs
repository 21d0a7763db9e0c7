//! The language of pages, replies and worksheets.

use serde_json::json;

use crate::server::{Client, Server};

/// The attributes of a document's `html` element.
fn language_of(client: &Client, path: &str) -> String {
    let page = client.get(path).text;
    page.split(['<', '>'])
        .find_map(|it| it.strip_prefix("html "))
        .unwrap()
        .replace('"', "")
}

#[test]
fn a_page_follows_its_address_then_the_choice_then_the_browser() {
    let server = Server::start();
    let browser = server.host.with("accept-language", "he-IL,en;q=0.5");
    let chosen = browser.with("cookie", "a=b; blanks-language=ko");
    for (client, path, wanted) in [
        (&server.guest, "/join", "lang=en dir=ltr"),
        (&browser, "/join", "lang=he dir=rtl"),
        (&chosen, "/join", "lang=ko dir=ltr"),
        (&chosen, "/join?lang=de", "lang=de dir=ltr"),
        (&chosen, "/join?lang=xx", "lang=ko dir=ltr"),
        (&browser, "/list", "lang=en dir=ltr"),
        (&chosen, "/api/lists/animals/worksheet", "lang=he dir=rtl"),
    ] {
        assert_eq!(language_of(client, path), wanted, "{path}");
    }
}

#[test]
fn a_reply_is_in_english_unless_a_language_is_named() {
    let server = Server::start();
    let seat = server.join(&server.class().1, "Ann");
    let tally =
        |client: &Client| client.get(&seat).ok()["game"]["tally"].take();
    assert_eq!(tally(&server.guest), "6 misses left");
    let german = tally(&server.guest.with("accept-language", "de"));
    assert!(german.as_str().unwrap().contains("Fehler"), "{german}");
}

#[test]
fn a_room_keeps_the_language_that_its_host_fixes() {
    let server = Server::start();
    let (room, code) = server.class();
    let seat = server.join(&code, "Ann");
    let fix = |it| {
        server
            .host
            .post(&room, json!({ "command": "language", "language": it }))
    };
    fix("xx").fails(422, "choose from en, ar");
    fix("pt-BR").ok();
    assert_eq!(server.restart().guest.get(&seat).ok()["language"], "pt");
}

#[test]
fn a_printed_sheet_has_a_language_apart_from_its_lists() {
    let sandbox = crate::common::Sandbox::new();
    let sheet =
        sandbox.output(&["print", "--lang", "es", "--sheet-lang", "ar"], "");
    assert!(sheet.contains(r#"<html lang="ar" dir="rtl">"#));
    assert!(sheet.contains(r#"dir="ltr" lang="es""#));
}
