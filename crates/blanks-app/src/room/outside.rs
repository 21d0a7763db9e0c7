//! Rooms that nobody plays in. One keeps the words of a homework as it was
//! sent, and another the results of work that was done at home or on paper.

use std::sync::Mutex;

use blanks_core::dealer::Setup;
use blanks_core::game::Move;
use blanks_core::secret::Secret;
use jiff::Timestamp;

use super::{Activity, Room, Work};
use crate::lesson::{Plan, Verdict};
use crate::records::{
    Attempt, LessonStep, RoomContents, RoomHeading, RoomKind, RoomOptions,
    RoomSetup, Seat,
};
use crate::roster::Person;
use crate::storage::Rooms;
use crate::{App, Result, Shared};

/// How one word went, as it was handed in.
#[derive(Clone)]
pub(crate) struct Handed {
    /// Its place in the room's words.
    pub word: usize,
    pub is_known: bool,
    /// The wrong answers, if they came with it.
    pub typed: Vec<String>,
}

/// What a result came under.
#[derive(Clone, PartialEq)]
pub(crate) struct Signature {
    pub name: String,
    /// What tells it from the work of another child of that name.
    pub token: Option<String>,
}

impl App {
    /// Stores a room that is closed from the start.
    pub(crate) fn add_closed_room(
        &self,
        title: String,
        plan: &Plan,
        options: RoomOptions,
        started: Timestamp,
    ) -> Result<Shared<Room>> {
        let heading = RoomHeading {
            id: self.new_id(),
            code: String::new(),
            kind: RoomKind::Class,
            title,
            started,
            touched: self.now(),
            open: false,
            options,
        };
        let words = RoomSetup::Class(plan.words.clone());
        let id = heading.id.clone();
        let room = Room::load(self, RoomContents::new(heading, words))?;
        room.save(self);
        self.live.rooms.get(&id, || Ok(Mutex::new(room)))
    }

    /// Every room that nobody plays in, the latest first.
    pub(crate) fn outside_rooms(&self) -> Result<Vec<RoomHeading>> {
        let mut all = self.journal().rooms(Rooms::Latest(usize::MAX))?;
        all.retain(|it| it.options.outside.is_some());
        Ok(all)
    }

    /// Every homework as it was sent, the latest first.
    pub(crate) fn sent_rooms(&self) -> Result<Vec<RoomHeading>> {
        let mut all = self.outside_rooms()?;
        all.retain(|it| it.options.is_sending);
        Ok(all)
    }
}

impl Room {
    /// Its plan, if it has a class.
    pub(crate) fn plan(&self) -> Option<Plan> {
        let Activity::Class(class) = &self.activity else { return None };
        Some(class.plan.clone())
    }

    /// Whose work came under this signature, if anyone's did.
    pub(crate) fn signed(&self, signature: &Signature) -> Option<Person> {
        let is_it = |it: &&Seat| Signature::on(it) == *signature;
        Some(self.roster.person(self.seats.iter().find(is_it)?))
    }

    /// Takes over the results of a room that has its first words.
    pub(crate) fn take_over(&mut self, app: &App, old: &Self) -> Result<()> {
        for Work { person, marks, .. } in old.class().unwrap_or_default().1 {
            let is_theirs = |it: &&Seat| old.roster.person(it).id == person.id;
            let Some(seat) = old.seats.iter().find(is_theirs) else {
                continue;
            };
            let met = marks.words.into_iter().enumerate();
            let work =
                met.filter(|it| it.1.is_met()).map(|(word, it)| Handed {
                    word,
                    is_known: it.verdict == Verdict::Known,
                    typed: it.typed,
                });
            let work = Vec::from_iter(work);
            self.hand_in(app, &person, Signature::on(seat), &work)?;
        }
        Ok(())
    }

    /// Makes this all that someone has done here.
    pub(crate) fn hand_in(
        &mut self,
        app: &App,
        person: &Person,
        Signature { name, token }: Signature,
        work: &[Handed],
    ) -> Result<()> {
        let plan = self.plan().unwrap_or_default();
        let attempts = work.iter().flat_map(|it| {
            let attempt = |moves| Attempt {
                id: app.new_id(),
                started: app.now(),
                word: it.word,
                moves,
            };
            it.games(&plan.words[it.word], plan.step).into_iter().map(attempt)
        });
        let attempts = Vec::from_iter(attempts);
        let seat = Seat {
            id: app.new_id(),
            nickname: name,
            pupil: person.pupil(),
            device: token,
            changed: app.now(),
            pass: None,
            support: Default::default(),
        };
        self.remove_person(app, person);
        self.add_seat(app, seat, attempts).map(drop)
    }
}

impl Signature {
    fn on(seat: &Seat) -> Self {
        Self { name: seat.nickname.clone(), token: seat.device.clone() }
    }
}

impl Handed {
    /// The games that give the same mark. Outside a test, whoever finishes
    /// has had every word right in the end.
    fn games(&self, word: &Setup, step: LessonStep) -> Vec<Vec<Move>> {
        let secret = Secret::new(&word.secret, word.lettering).ok();
        let found =
            secret.map(|it| it.hidden_on(&it.opening())).unwrap_or_default();
        let right = Move::Answer { text: word.secret.clone(), found };
        let wrong = |text: &String| Move::Misspelling {
            text: text.clone(),
            found: Vec::new(),
        };
        let mut games = Vec::new();
        if !self.is_known {
            games.extend(self.typed.iter().map(wrong));
            games.extend(self.typed.is_empty().then_some(Move::GiveUp));
        }
        games.extend(
            (self.is_known || step != LessonStep::Test).then_some(right),
        );
        games.into_iter().map(|only| vec![only]).collect()
    }
}
