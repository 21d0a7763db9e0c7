//! A show's wedges and prices, read from what the host has typed.

use std::collections::BTreeMap;

use blanks_core::show::{
    Settings, Unclear, Wedge, read_amount, read_amounts, read_wedges,
};
use serde::{Deserialize, Serialize};

use crate::Error;
use crate::fields::BadField;

/// The text of each field. One that is left out has its usual value.
#[derive(Default, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(default, deny_unknown_fields)]
#[cfg_attr(feature = "types", ts(optional_fields))]
pub struct TypedSettings {
    wheel: Option<String>,
    top: Option<String>,
    toss_ups: Option<String>,
    prizes: Option<String>,
    vowel_price: Option<String>,
    minimum_win: Option<String>,
    tie_break: Option<String>,
    final_spin_extra: Option<String>,
}

/// What the fields were taken to mean.
#[derive(Serialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
pub struct SettingsReading {
    /// They are fit to play with only if nothing is unclear.
    settings: Settings,
    /// The first round's wheel.
    wheel: Vec<Wedge>,
    /// What is wrong with each field that could not be read.
    unclear: BTreeMap<&'static str, String>,
}

impl TypedSettings {
    /// Reads every field, so that each can say what is wrong with it.
    pub fn read(&self) -> SettingsReading {
        let mut settings = Settings::default();
        let mut unclear = BTreeMap::new();
        macro_rules! read {
            ($reader:ident: $($field:ident),+) => {$(
                let name = stringify!($field);
                match self.$field.as_deref().map($reader) {
                    Some(Ok(value)) => settings.$field = value,
                    Some(Err(why)) => _ = unclear.insert(name, explain(name, why)),
                    None => {}
                }
            )+};
        }
        read!(read_wedges: wheel);
        read!(read_amounts: top, toss_ups, prizes);
        read!(read_amount: vowel_price, minimum_win, tie_break, final_spin_extra);
        if let Err(bad) = settings.check() {
            let why = Error::from(BadField::named(bad.name));
            unclear.insert(bad.name, why.to_string());
        }
        SettingsReading { wheel: settings.wheel_in(0), settings, unclear }
    }
}

fn explain(field: &str, why: Unclear) -> String {
    let message = match why {
        Unclear::Word(text) if text.is_empty() => message!("unclear-empty"),
        Unclear::Word(text) if field == "wheel" => {
            message!("unclear-wedge", text)
        }
        Unclear::Word(text) => message!("unclear-amount", text),
        Unclear::Commas(text) => message!("unclear-commas", text),
    };
    message.to_string()
}
