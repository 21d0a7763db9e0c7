//! A secret typed for a friend.

use blanks_core::alphabet::{Alphabet, Language};
use blanks_core::dealer::Setup;
use serde::Deserialize;
use ts_rs::TS;

use super::dealing::with_clue;
use crate::lists::ListSettings;
use crate::storage::Change;
use crate::{App, Error, Result};

/// A secret for a friend.
#[derive(Deserialize, TS)]
#[ts(optional_fields = nullable)]
pub struct NewChallenge {
    secret: String,
    clue: Option<String>,
    language: Option<Language>,
}

impl App {
    /// Keeps a secret, and gives a key to it that is only random.
    pub fn add_challenge(&self, request: NewChallenge) -> Result<String> {
        let NewChallenge { secret, clue, language } = request;
        let settings = ListSettings { language, ..ListSettings::default() };
        let keys = Alphabet::new(settings.spelling(), []).keys();
        let setup = Setup::typed(&secret, &keys, settings.style()?)?;
        let (id, setup) = (self.new_id(), with_clue(setup, clue.as_deref())?);
        let touched = self.now();
        self.save([Change::Challenge { id: id.clone(), touched, setup }]);
        Ok(id)
    }

    pub(super) fn challenge(&self, id: &str) -> Result<Setup> {
        let setup = self.journal().challenge(id)?;
        setup.ok_or_else(|| Error::Missing(message!("error-no-challenge")))
    }
}
