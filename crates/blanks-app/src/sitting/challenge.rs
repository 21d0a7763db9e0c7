//! A secret typed for a friend.

use blanks_core::alphabet::{Alphabet, Language};
use blanks_core::dealer::Setup;
use serde::{Deserialize, Serialize};

use super::dealing::with_clue;
use crate::records::{Challenge, ListSettings};
use crate::seal::{is_sealed, seal, unseal};
use crate::storage::Change;
use crate::{App, Error, Result};

/// A secret for a friend. Sealed, it is part of the form of a link.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[cfg_attr(feature = "types", ts(optional_fields = nullable))]
pub struct NewChallenge {
    secret: String,
    clue: Option<String>,
    language: Option<Language>,
}

impl NewChallenge {
    /// The challenge as a key that holds it, for where no server can keep it.
    pub fn sealed(&self) -> Result<String> {
        self.setup().map(|_| seal(self))
    }

    fn setup(&self) -> Result<Setup> {
        let language = self.language;
        let settings = ListSettings { language, ..ListSettings::default() };
        let keys = Alphabet::new(settings.lettering(), []).keys();
        let setup = Setup::typed(&self.secret, &keys, settings.style()?)?;
        with_clue(setup, self.clue.as_deref())
    }
}

impl App {
    /// Keeps a secret, and gives a key to it that is only random.
    pub fn add_challenge(&self, request: NewChallenge) -> Result<String> {
        let setup = request.setup()?;
        let id = self.new_id();
        let challenge =
            Challenge { id: id.clone(), touched: self.now(), setup };
        self.save([Change::Challenge(challenge)]);
        Ok(id)
    }

    pub(super) fn challenge(&self, id: &str) -> Result<Setup> {
        if is_sealed(id) {
            return unseal::<NewChallenge>(id)?.setup();
        }
        let setup = self.journal().challenge(id)?;
        setup.ok_or_else(|| Error::Missing(message!("error-no-challenge")))
    }
}
