//! The terminal is given back however the game ends.

use std::process::Command;

use rustix::process::{Pid, Signal, kill_process};

use crate::common::{BINARY, Sandbox};
use crate::pty::*;
use crate::{open_list, with_list};

pub fn signal(pty: &Pty, signal: Signal) {
    let id = Pid::from_raw(pty.process_id() as i32).unwrap();
    kill_process(id, signal).unwrap();
}

/// Runs a shell script, with job control, in which `$0` is the program.
fn shell(sandbox: &Sandbox, script: &str) -> Pty {
    let mut command = Command::new("sh");
    command.args(["-mc", script, BINARY]).current_dir(sandbox.folder());
    Pty::start(command.env("BLANKS_HOME", sandbox.home()), USUAL)
}

#[test]
fn after_esc_and_ctrl_c() {
    let sandbox = with_list("cat");
    for key in [ESCAPE, CTRL_C] {
        let mut pty = open_list(&sandbox, &[]);
        assert!(pty.press(key).finish().success());
        pty.assert_restored();
    }
}

#[test]
fn after_a_signal_to_end() {
    let sandbox = with_list("cat");
    for sent in [Signal::TERM, Signal::HUP, Signal::INT] {
        let mut pty = open_list(&sandbox, &[]);
        signal(&pty, sent);
        assert_eq!(pty.finish().success(), sent == Signal::INT);
        pty.assert_restored();
    }
}

#[test]
fn while_suspended_and_the_game_resumes() {
    let sandbox = with_list("cat");
    let script = r#""$0" hangman -d list.txt; echo At the shell; read _; fg"#;
    let mut pty = shell(&sandbox, script);
    pty.see("Leave").press("z").see("no Z").press("\x1a");
    pty.see("At the shell")
        .until("the main screen", |pty| !pty.screen().alternate_screen());
    pty.assert_restored();
    pty.press(ENTER).see("no Z").press("cat").see("You won!");
    pty.press(CTRL_C).finish();
    pty.assert_restored();
}

#[test]
fn ctrl_z_does_nothing_with_no_shell_to_return_to() {
    let sandbox = with_list("cat");
    open_list(&sandbox, &[]).press("\x1acat").see("You won!");
}

#[test]
fn the_game_ends_when_its_terminal_goes_even_with_no_signal() {
    use std::io::Read;
    let sandbox = with_list("cat");
    let pair = portable_pty::native_pty_system().openpty(Default::default());
    let master = pair.unwrap().master;
    // Opened this way it is not the game's controlling terminal.
    let flags = rustix::fs::OFlags::RDWR
        | rustix::fs::OFlags::NOCTTY
        | rustix::fs::OFlags::CLOEXEC;
    let name = master.tty_name().unwrap();
    let end =
        || rustix::fs::open(&name, flags, rustix::fs::Mode::empty()).unwrap();
    let mut command = sandbox.command(&crate::ON_LIST);
    command.env("TERM", "xterm").stdin(end()).stdout(end()).stderr(end());
    let mut game = command.spawn().unwrap();
    master.try_clone_reader().unwrap().read_exact(&mut [0; 100]).unwrap();
    drop(master);
    assert!(game.wait().unwrap().code().is_some_and(|code| code < 2));
}
