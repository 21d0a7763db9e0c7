//! A terminal's events, with two habits of the Windows console mended: an Alt
//! code arrives only as a key's release, and a paste only as fast typing.

use std::io::Result;
use std::time::Duration;

use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers};

/// The most time between two events of a paste. Hands are slower.
const PASTE_GAP: Duration = Duration::from_millis(3);

/// The same once it is surely a paste, since a long one comes in pieces.
const LONG_PASTE_GAP: Duration = Duration::from_millis(60);

/// A dead key is not reported when it is pressed, but may be on its release.
const DEAD_KEYS: &str = "´¨¸˛ˇ˘˙˚˝¯°·΄΅";

/// Reads a terminal in raw mode.
#[derive(Default)]
pub struct Keys {
    /// The characters whose keys are down.
    held: Vec<char>,
}

impl Keys {
    /// Waits for a key to be pressed.
    pub fn next_press(&mut self) -> Result<KeyEvent> {
        loop {
            if let Some(Event::Key(key)) = self.mend(event::read()?) {
                return Ok(key);
            }
        }
    }

    /// Waits for something to happen, which may come to no event or several.
    /// None of them is a key's release.
    pub fn next_events(&mut self) -> Result<Vec<Event>> {
        let mut burst = vec![event::read()?];
        while cfg!(windows) && burst.last().is_some_and(is_key) {
            let gap = if burst.len() > 8 { LONG_PASTE_GAP } else { PASTE_GAP };
            if !event::poll(gap)? {
                break;
            }
            burst.push(event::read()?);
        }
        Ok(self.understand(burst))
    }

    /// What events that came all at once amount to. Two keys that a typist
    /// rolls together are still down, while those of a paste are not.
    fn understand(&mut self, burst: Vec<Event>) -> Vec<Event> {
        let releases = burst.iter().filter(|it| it.is_key_release()).count();
        let mut events: Vec<_> =
            burst.into_iter().filter_map(|it| self.mend(it)).collect();
        let text: String = events.iter().filter_map(text_of).collect();
        if releases >= 2 && text.chars().count() >= 2 {
            events.retain(|event| text_of(event).is_none());
            events.insert(0, Event::Paste(text));
        }
        events
    }

    /// Drops a key's release, unless it stands for a press.
    fn mend(&mut self, event: Event) -> Option<Event> {
        let Event::Key(key) = event else { return Some(event) };
        let KeyCode::Char(c) = key.code else {
            return (!key.is_release()).then_some(event);
        };
        if key.is_release() {
            let is_typed = !self.let_go(c) && may_be_alt_code(c, key);
            return is_typed.then(|| Event::Key(key.code.into()));
        }
        if self.place_of(c).is_none() {
            self.held.push(c);
        }
        Some(event)
    }

    /// Notes a release, and says whether any key was down. A key can come up
    /// as another character than it went down as, when Shift is let go first.
    fn let_go(&mut self, c: char) -> bool {
        let latest = self.held.len().checked_sub(1);
        let place = self.place_of(c).or(latest);
        place.map(|place| self.held.remove(place)).is_some()
    }

    fn place_of(&self, c: char) -> Option<usize> {
        self.held.iter().position(|&held| held == c)
    }
}

/// Whether a release with no press before it is typing. An ASCII one is more
/// likely the end of a shortcut that the terminal kept, such as Ctrl-V.
fn may_be_alt_code(c: char, key: KeyEvent) -> bool {
    let is_chord = key.modifiers.contains(KeyModifiers::CONTROL);
    !c.is_ascii() && !DEAD_KEYS.contains(c) && !is_chord
}

fn is_key(event: &Event) -> bool {
    matches!(event, Event::Key(_))
}

/// The character of pasted text that an event could be.
fn text_of(event: &Event) -> Option<char> {
    let key = event.as_key_event()?;
    match key.code {
        KeyCode::Char(c) if key.modifiers != KeyModifiers::CONTROL => Some(c),
        KeyCode::Enter => Some('\n'),
        KeyCode::Tab => Some('\t'),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use crossterm::event::KeyEventKind;

    use super::*;

    fn code(c: char) -> KeyCode {
        if c == '\n' { KeyCode::Enter } else { KeyCode::Char(c) }
    }

    fn down(c: char) -> Event {
        Event::Key(code(c).into())
    }

    fn up(c: char) -> Event {
        let kind = KeyEventKind::Release;
        Event::Key(KeyEvent { kind, ..code(c).into() })
    }

    fn one_by_one<const N: usize>(events: [Event; N]) -> Vec<Event> {
        let mut keys = Keys::default();
        events.into_iter().flat_map(|it| keys.understand(vec![it])).collect()
    }

    #[test]
    fn an_alt_code_is_typed() {
        let events = [down('a'), down('a'), up('a'), up('é'), up('é')];
        assert_eq!(one_by_one(events), ['a', 'a', 'é', 'é'].map(down));
    }

    #[test]
    fn a_key_is_typed_once_whatever_it_comes_up_as() {
        let events = [down('é'), up('é'), down('Ж'), up('ж'), up('´')];
        assert_eq!(one_by_one(events), ['é', 'Ж'].map(down));
    }

    #[test]
    fn the_end_of_the_terminals_own_shortcut_is_not_typed() {
        assert_eq!(one_by_one([up('v'), up('\n')]), []);
    }

    #[test]
    fn keys_that_come_and_go_at_once_are_a_paste() {
        let tapped = |text: &str| {
            Vec::from_iter(text.chars().flat_map(|c| [down(c), up(c)]))
        };
        let burst = [tapped("caf"), vec![up('é')], tapped("\n")].concat();
        let pasted = Event::Paste("café\n".into());
        assert_eq!(Keys::default().understand(burst), [pasted]);
        assert_eq!(Keys::default().understand(tapped("a")), [down('a')]);
    }

    #[test]
    fn keys_that_are_rolled_together_are_typed() {
        let burst = vec![down('t'), down('h'), up('t')];
        assert_eq!(Keys::default().understand(burst), ['t', 'h'].map(down));
    }
}
