//! Send home in a build that has no one-file page beside it. The browser
//! tests cover a build that has.

use crate::server::{Server, WORDS};

#[test]
fn without_the_page_a_link_is_made_and_files_say_how_to_get_it() {
    let server = Server::start();
    let path = format!("/api/lists/{}/homework", server.list(&WORDS));
    let offer =
        server.host.get(&format!("{path}?address=https://a.org/")).ok();
    let link = offer["link"].as_str().unwrap();
    assert!(link.starts_with("https://a.org/#/homework?list=1."), "{link}");
    assert!(offer["no_files"].as_str().unwrap().contains("build_page.sh"));
    for form in ["file", "scorm"] {
        server.host.get(&format!("{path}/{form}")).fails(404, "BLANKS_PAGE");
    }
    server
        .host
        .get(&format!("{path}?address=a.org"))
        .fails(422, "whole address");
}
