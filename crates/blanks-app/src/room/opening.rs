//! The host's request for a room, and the set-up that it makes.

use serde::Deserialize;

use crate::fields::{self, BadField};
use crate::lesson::Plan;
use crate::lists::ReadyList;
use crate::records::{
    LessonStep, RoomKind, RoomOptions, RoomSetup, SavedList, TestPrompt,
};
use crate::show::NewShow;
use crate::{App, Result, limits};

/// The host's request for a room.
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[cfg_attr(feature = "types", ts(tag = "kind", rename_all = "snake_case"))]
pub enum NewRoom {
    /// Each pupil works through a list.
    Class(NewClass),
    /// The game show.
    Show(Box<NewShow>),
}

/// The teacher's request for a class.
#[derive(Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[cfg_attr(feature = "types", ts(optional_fields))]
pub struct NewClass {
    /// A pack's name or a saved list's key.
    list: String,
    /// How many of its entries to draw for the class.
    words: Option<usize>,
    /// The key of the register whose pupils it is for.
    register: Option<String>,
    /// What the pupils do; by default, practise.
    step: Option<LessonStep>,
    /// How a test's words are given; by default, as suits the list.
    prompt: Option<TestPrompt>,
    /// Whether to add a few words that its register still does not know.
    revise: Option<bool>,
}

/// What a request for a room comes to.
pub(super) struct Prepared {
    pub kind: RoomKind,
    pub title: String,
    pub setup: RoomSetup,
    pub options: RoomOptions,
}

impl NewRoom {
    /// Reads a request: its kind, and then that kind's fields, so that a
    /// mistake in one of those can be named.
    pub fn from_json(body: &[u8]) -> Result<Self> {
        #[derive(Deserialize)]
        struct Tag {
            kind: RoomKind,
        }
        match fields::from_json::<Tag>(body)?.kind {
            RoomKind::Class => fields::from_json(body).map(Self::Class),
            RoomKind::Show => fields::from_json(body).map(Self::Show),
        }
    }

    pub(super) fn prepare(&self, app: &App) -> Result<Prepared> {
        match self {
            Self::Class(class) => class.prepare(app),
            Self::Show(show) => {
                let list = app.ready_list(&show.list)?;
                let title = message!("room-show-title", list = &list.title);
                Ok(Prepared {
                    kind: RoomKind::Show,
                    title: title.to_string(),
                    setup: RoomSetup::Show(show.setup(app, &list)?.into()),
                    options: RoomOptions::default(),
                })
            }
        }
    }
}

impl NewClass {
    fn prepare(&self, app: &App) -> Result<Prepared> {
        let list = app.ready_list(&self.list)?;
        let wanted = self.words.unwrap_or(limits::CLASS_WORDS);
        if !(1..=limits::CLASS_WORDS).contains(&wanted) {
            return Err(BadField::named("words").into());
        }
        let entries = list.lesson_entries(wanted, &mut app.chance(None));
        let mut plan = Plan::of(&list, entries)?;
        let register = self.register.as_deref().map(|id| app.register(id));
        let register = register.transpose()?.map(|it| it.id);
        if let Some(register) =
            register.as_ref().filter(|_| self.revise == Some(true))
        {
            let entries = app.words_to_revise(register, &plan)?;
            let more = SavedList {
                entries,
                settings: list.settings,
                ..SavedList::default()
            };
            let more = ReadyList::of_saved(&more, list.lexicon.lettering());
            plan = plan.and(&Plan::of(&more, 0..more.lexicon.len())?);
        }
        let prompt = plan.prompt(self.prompt, TestPrompt::Teacher)?;
        let plan = plan.at(self.step.unwrap_or_default(), prompt);
        Ok(Prepared {
            kind: RoomKind::Class,
            title: list.title.clone(),
            options: RoomOptions { register, ..plan.options() },
            setup: RoomSetup::Class(plan.words),
        })
    }
}
