//! The menu's way to the pages.

use std::os::unix::fs::PermissionsExt;

use rustix::process::Signal;

use crate::common::Sandbox;
use crate::pty::*;
use crate::restoring::signal;

/// Chooses the entry, with a browser that writes its link to a file.
fn choose_the_browser(sandbox: &Sandbox, file: &str) -> Pty {
    let opener = sandbox.folder().join("xdg-open");
    let script = "#!/bin/sh\necho \"$1\" > \"$OPENED\"\n";
    if !opener.exists() {
        std::fs::write(&opener, script).unwrap();
    }
    std::fs::set_permissions(opener, PermissionsExt::from_mode(0o755))
        .unwrap();
    let mut command = sandbox.command(&[]);
    command.env("PATH", sandbox.folder()).env("OPENED", file);
    let mut pty = Pty::start(&command, USUAL);
    pty.see("Open in a browser").click("Open in a browser");
    pty
}

/// The link that the browser was given.
fn opened(sandbox: &Sandbox, file: &str) -> String {
    let read = |_| {
        std::thread::sleep(std::time::Duration::from_millis(50));
        let text =
            std::fs::read_to_string(sandbox.folder().join(file)).ok()?;
        text.strip_suffix('\n').map(String::from)
    };
    (0..1200).find_map(read).expect("no browser was opened")
}

#[test]
fn it_serves_on_a_free_port_and_a_second_menu_opens_the_same_server() {
    // If this fails, something else is keeping the usual port busy for us.
    let _usual = std::net::TcpListener::bind("127.0.0.1:8421");
    let sandbox = Sandbox::new();
    let mut first = choose_the_browser(&sandbox, "first");
    first.see("Ctrl-C to stop").assert_restored();
    let link = opened(&sandbox, "first");
    assert!(link.contains("/host/") && first.text().contains(&link));

    let mut second = choose_the_browser(&sandbox, "second");
    assert!(second.see("running already").finish().success());
    assert_eq!(opened(&sandbox, "second"), link);

    signal(&first, Signal::CONT);
    assert!(first.press(CTRL_C).finish().success());
    first.assert_restored();
}
