//! What the player did, in the few terms that screens need.

use crossterm::event::{
    Event as Raw, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent,
    MouseEventKind,
};

use super::Event;

/// A key, or a click on something that stands for one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    /// A character that was typed, never one of a chord or a paste.
    Char(char),
    /// Pasted text, which only a text field takes.
    Paste(String),
    /// A click on the item, cell or seat with this number.
    Pick(usize),
    /// A move up (negative) or down by this many rows.
    Scroll(isize),
    /// A move left (negative) or right.
    Slide(isize),
    Enter,
    Escape,
    Tab,
    Backspace,
    /// Ctrl-U, which empties a text field.
    Erase,
}

impl Input {
    /// The key's name on the screen.
    pub fn name(&self) -> String {
        match self {
            Self::Char(' ') => "Space".into(),
            Self::Char(c) => c.to_string(),
            Self::Scroll(_) => "↑↓".into(),
            Self::Slide(_) => "←→".into(),
            Self::Enter => "Enter".into(),
            Self::Escape => "Esc".into(),
            Self::Tab => "Tab".into(),
            Self::Backspace => "Bksp".into(),
            Self::Paste(_) | Self::Pick(_) | Self::Erase => String::new(),
        }
    }
}

/// How far Page Up and Page Down move.
const PAGE: isize = 8;

/// What a terminal's event means here, if anything.
pub(super) fn translate(raw: Raw) -> Option<Event> {
    match raw {
        Raw::Key(key) => pressed(key),
        Raw::Mouse(mouse) => pointed(mouse),
        Raw::Paste(text) => Some(Event::Input(Input::Paste(text))),
        Raw::Resize(..) => Some(Event::Wake),
        _ => None,
    }
}

fn pressed(key: KeyEvent) -> Option<Event> {
    const ALT_GR: KeyModifiers =
        KeyModifiers::CONTROL.union(KeyModifiers::ALT);
    match (key.modifiers - KeyModifiers::SHIFT, key.code) {
        (KeyModifiers::NONE, code) => plain(code).map(Event::Input),
        (KeyModifiers::CONTROL, KeyCode::Char(c)) => control(c),
        // Windows reports AltGr as Ctrl with Alt. No layout needs it for a
        // plain letter, a digit or a space, so those are true chords.
        (ALT_GR, KeyCode::Char(c))
            if !c.is_ascii_alphanumeric() && c != ' ' =>
        {
            Some(Event::Input(Input::Char(c)))
        }
        _ => None,
    }
}

fn plain(code: KeyCode) -> Option<Input> {
    Some(match code {
        KeyCode::Char(c) => Input::Char(c),
        KeyCode::Enter => Input::Enter,
        KeyCode::Esc => Input::Escape,
        KeyCode::Tab => Input::Tab,
        KeyCode::Backspace => Input::Backspace,
        KeyCode::Up => Input::Scroll(-1),
        KeyCode::Down => Input::Scroll(1),
        KeyCode::PageUp => Input::Scroll(-PAGE),
        KeyCode::PageDown => Input::Scroll(PAGE),
        KeyCode::Home => Input::Scroll(isize::MIN),
        KeyCode::End => Input::Scroll(isize::MAX),
        KeyCode::Left => Input::Slide(-1),
        KeyCode::Right => Input::Slide(1),
        _ => return None,
    })
}

fn control(c: char) -> Option<Event> {
    Some(match c {
        'c' => Event::Quit,
        'z' => Event::Suspend,
        'l' => Event::Repaint,
        'u' => Event::Input(Input::Erase),
        // Some terminals send these for Enter and Backspace.
        'j' => Event::Input(Input::Enter),
        'h' => Event::Input(Input::Backspace),
        _ => return None,
    })
}

fn pointed(mouse: MouseEvent) -> Option<Event> {
    Some(match mouse.kind {
        MouseEventKind::Down(MouseButton::Left) => {
            Event::Click((mouse.column, mouse.row).into())
        }
        MouseEventKind::ScrollUp => Event::Input(Input::Scroll(-1)),
        MouseEventKind::ScrollDown => Event::Input(Input::Scroll(1)),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn alt_gr_types_a_letter_but_ctrl_with_alt_does_not() {
        let both = KeyModifiers::CONTROL | KeyModifiers::ALT;
        let press = |c| pressed(KeyEvent::new(KeyCode::Char(c), both));
        assert_eq!(press('ł'), Some(Event::Input(Input::Char('ł'))));
        assert_eq!(press('l'), None);
    }
}
