//! What the menu offers, and the words for each offer.

/// One row of the menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    Continue,
    Hangman,
    Daily,
    Run,
    Phrase,
    Show,
    Evil,
    Reverse,
    Practice,
    FriendsWord,
    FriendsPhrase,
    Browser,
    Packs,
    History,
    Figure,
}

impl Item {
    /// Every row, from the top.
    pub const ALL: [Self; 15] = [
        Self::Continue,
        Self::Hangman,
        Self::Daily,
        Self::Run,
        Self::Phrase,
        Self::Show,
        Self::Evil,
        Self::Reverse,
        Self::Practice,
        Self::FriendsWord,
        Self::FriendsPhrase,
        Self::Browser,
        Self::Packs,
        Self::History,
        Self::Figure,
    ];

    /// Its name, and a sentence about it.
    pub fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Continue => ("Continue", "Go on where you left off."),
            Self::Hangman => ("Hangman", "Find the word within six misses."),
            Self::Daily => ("Today", "A word and a phrase, the same for all."),
            Self::Run => ("Run", "Word after word, on one stock of misses."),
            Self::Phrase => {
                ("Phrase puzzle", "Uncover it in the fewest guesses.")
            }
            Self::Show => ("Game show", "Spin the wheel, with up to six."),
            Self::Evil => ("Evil Hangman", "The word dodges, but never lies."),
            Self::Reverse => {
                ("Reverse Hangman", "You pick a word, and I guess.")
            }
            Self::Practice => ("Practice", "Win the words that beat you."),
            Self::FriendsWord => {
                ("A friend's word", "One types, the other plays Hangman.")
            }
            Self::FriendsPhrase => {
                ("A friend's phrase", "One types, the other uncovers it.")
            }
            Self::Browser => (
                "Open in a browser",
                "Your own lists, classes and worksheets.",
            ),
            Self::Packs => ("Packs", "Themes, pictures and other languages."),
            Self::History => ("History", "Your wins, streaks and misses."),
            Self::Figure => ("Figure", "The picture that counts your misses."),
        }
    }
}
