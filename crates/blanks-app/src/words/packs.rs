//! The built-in packs' titles.

use blanks_lists::packs::{Kind, Pack};

use super::Catalogue;
use super::languages::own_name;

/// A pack's title for one viewer. Outside English it names the pack's language
/// as that language does, and a school's list keeps its own name.
pub fn pack_title(pack: &Pack, words: &Catalogue) -> String {
    let kind = match pack.kind {
        _ if words.code() == "en" => return pack.title.into(),
        Kind::Spelling => return pack.title.into(),
        Kind::Theme => {
            return words.say(message!("pack-theme", name = pack.name));
        }
        Kind::Words => "words",
        Kind::Phrases => "phrases",
        Kind::Pictures => "pictures",
        Kind::Dictionary => "dictionary",
    };
    let language = own_name(pack.language()).unwrap_or_default();
    words.say(message!("pack-title", kind, language))
}
