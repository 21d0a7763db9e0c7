//! Who is in each seat, and what to call them: in full for the teacher, and
//! by as little as will do for anyone else.

use std::collections::HashMap;

use blanks_core::alphabet::{Lettering, graphemes, reads_the_same};

use crate::records::{Register, Seat, Support};

/// How many words of a message are searched for a name.
const MOST_WORDS: usize = 40;

/// A pupil on a register, or someone who is known only by a nickname.
#[derive(Clone, Debug, PartialEq)]
pub struct Person {
    pub id: String,
    /// Their whole name, with a number if another pupil has the same.
    pub name: String,
    /// Their first name, with as much more as tells them from another's.
    pub label: String,
    /// What each of their lessons begins with.
    pub support: Support,
    pub is_listed: bool,
}

/// A register's pupils, by every key that they have had.
#[derive(Clone, Default)]
pub struct Roster {
    pub pupils: Vec<Person>,
    places: HashMap<String, usize>,
}

/// Whether two names are one, whatever their case.
pub fn same_name(one: &str, other: &str) -> bool {
    caseless(one) == caseless(other)
}

pub fn caseless(name: &str) -> String {
    Lettering::default().caseless(name).into()
}

/// People in the order of the alphabet.
pub fn sorted_by_name<T>(
    people: impl IntoIterator<Item = T>,
    name: impl Fn(&T) -> &str,
) -> Vec<T> {
    let mut people = Vec::from_iter(people);
    let order = Lettering::default().word_order();
    people.sort_by(|one, other| order(name(one), name(other)));
    people
}

impl Person {
    /// Someone who is on no register. One nickname is taken for one person.
    pub fn nicknamed(nickname: &str) -> Self {
        Self {
            id: format!("nickname:{}", caseless(nickname)),
            name: nickname.into(),
            label: nickname.into(),
            support: Support::default(),
            is_listed: false,
        }
    }

    /// The key that their seats hold, if they are on a register.
    pub fn pupil(&self) -> Option<String> {
        self.is_listed.then(|| self.id.clone())
    }

    /// Whether a teacher could mean them by this key or name.
    pub fn answers_to(&self, text: &str) -> bool {
        self.id == text || same_name(&self.name, text)
    }
}

impl Roster {
    pub fn of(register: &Register) -> Self {
        let names = Vec::from_iter(register.pupils.iter().map(|it| &*it.name));
        let labels = numbered(labels(&names));
        let names = numbered(names.into_iter().map(String::from).collect());
        let mut roster = Self::default();
        for ((pupil, name), label) in
            register.pupils.iter().zip(names).zip(labels)
        {
            let aliases = register.markers.aliases(&pupil.id).into_iter();
            let place = roster.pupils.len();
            roster.places.extend(aliases.map(|id| (id.into(), place)));
            let (id, support) = (pupil.id.clone(), pupil.support);
            roster.pupils.push(Person {
                id,
                name,
                label,
                support,
                is_listed: true,
            });
        }
        roster
    }

    /// The pupil with this key, or who was merged with one who had it.
    pub fn with_id(&self, id: &str) -> Option<&Person> {
        self.places.get(id).map(|&place| &self.pupils[place])
    }

    /// The pupil whose label or whole name this is.
    pub fn called(&self, name: &str) -> Option<&Person> {
        let labelled =
            self.pupils.iter().find(|it| same_name(&it.label, name));
        labelled.or_else(|| {
            self.pupils.iter().find(|it| same_name(&it.name, name))
        })
    }

    /// The pupil whom a teacher means by a key or a name.
    pub fn find(&self, text: &str) -> Option<&Person> {
        let named = || self.pupils.iter().find(|it| it.answers_to(text));
        self.with_id(text).or_else(named)
    }

    /// The pupil whom a child's own writing of their name can only mean.
    pub fn plainly_called(&self, name: &str) -> Option<&Person> {
        let is_first = |it: &&Person| same_name(parts(&it.name).0, name);
        let is_shared = self.pupils.iter().filter(is_first).count() > 1;
        let pupil = self.called(name).filter(|_| !is_shared)?;
        // The second of two with one name has a number after it.
        self.called(&format!("{} 2", pupil.name)).is_none().then_some(pupil)
    }

    /// The pupil who has more of their names in a text than any other,
    /// whatever its case and accents.
    pub fn named_in(&self, text: &str) -> Option<&Person> {
        fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
            text.split(|c: char| {
                c.is_whitespace() || c.is_ascii_punctuation() || c == '’'
            })
            .filter(|it| it.len() > 1)
        }
        let is_there = |name: &&str| {
            words(text).take(MOST_WORDS).any(|it| reads_the_same(it, name))
        };
        let count = |it: &Person| words(&it.name).filter(is_there).count();
        let counts = Vec::from_iter(self.pupils.iter().map(count));
        let most = *counts.iter().max().filter(|&&it| it > 0)?;
        let mut best =
            self.pupils.iter().zip(counts).filter(|it| it.1 == most);
        best.next().filter(|_| best.next().is_none()).map(|it| it.0)
    }

    /// Whose a seat is.
    pub fn person(&self, seat: &Seat) -> Person {
        let pupil = seat.pupil.as_ref().and_then(|id| self.with_id(id));
        pupil.cloned().unwrap_or_else(|| Person::nicknamed(&seat.nickname))
    }
}

/// A name's first name, and the rest. `Reed, Ada` and `REED Ada` have it last.
fn parts(name: &str) -> (&str, &str) {
    let after_capitals = || {
        let gap = name[..name.find(char::is_lowercase)?].rfind(' ')?;
        let surname = &name[..gap];
        let is_initials = surname.contains('.') || surname.chars().count() < 3;
        (!is_initials).then_some((surname, &name[gap + 1..]))
    };
    match name.rsplit_once(", ").or_else(after_capitals) {
        Some((surname, rest)) => {
            (rest.split(' ').next().unwrap_or(rest), surname)
        }
        None => name.split_once(' ').unwrap_or((name, "")),
    }
}

/// Each name's first name, with the least of the rest that no other has.
fn labels(names: &[&str]) -> Vec<String> {
    let plain = |name: &&str| <[_; 2]>::from(parts(name)).map(caseless);
    let all = Vec::from_iter(names.iter().map(plain));
    let label = |(name, own): (&&str, &[String; 2])| {
        let namesakes =
            all.iter().filter(|it| it[0] == own[0] && it[1] != own[1]);
        let (first, rest) = parts(name);
        let mut more = String::new();
        for cell in graphemes(rest) {
            let begun = caseless(&more);
            if !namesakes.clone().any(|it| it[1].starts_with(&begun)) {
                break;
            }
            more.push_str(cell);
        }
        format!("{first} {more}").trim_end().to_owned()
    };
    names.iter().zip(&all).map(label).collect()
}

/// The same names, with a number after each that an earlier one is.
fn numbered(mut names: Vec<String>) -> Vec<String> {
    let mut taken = Vec::from_iter(names.iter().map(|it| caseless(it)));
    for place in 0..names.len() {
        if taken[..place].contains(&taken[place]) {
            let mut all = (2..).map(|it| format!("{} {it}", names[place]));
            let free = all.find(|it| !taken.contains(&caseless(it)));
            names[place] = free.unwrap_or_default();
            taken.push(caseless(&names[place]));
        }
    }
    names
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_label_has_no_more_of_a_surname_than_tells_two_apart() {
        let (names, wanted): (Vec<_>, Vec<_>) = [
            ("Bo Lind", "Bo"),
            ("Ada Reed", "Ada Re"),
            ("Rowe, Ada", "Ada Ro"),
            ("ada Marsh", "ada M"),
            ("Ada", "Ada"),
            ("LE GALL Jean-Paul", "Jean-Paul"),
            ("TJ Hill", "TJ"),
            ("King, Jr., Martin", "Martin"),
            ("Sam Lee", "Sam"),
            ("Sam Lee", "Sam 2"),
        ]
        .into_iter()
        .unzip();
        assert_eq!(numbered(labels(&names)), wanted);
    }
}
