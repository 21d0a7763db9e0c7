//! A game of Hangman or a phrase puzzle in words.

use blanks_core::board::{Board, Cell};
use blanks_core::dealer::{Ending, Finish, Named, News, View};
use blanks_core::game::{BadReply, Refusal, Rules};
use blanks_core::lexicon::MAX_ENTRY_CHARS;
use blanks_core::secret::BadSecret;

use super::{Catalogue, Message};

impl From<&News> for Message {
    fn from(news: &News) -> Self {
        match news {
            News::Guessed(letter, count) => {
                message!("news-guess", letter, count)
            }
            News::WrongAnswer(answer) => message!("news-wrong-answer", answer),
            News::Misspelt => message!("news-misspelt"),
            News::Mispunctuated => message!("news-mispunctuated"),
            News::NoCapital => message!("news-no-capital"),
            News::RightAnswer => message!("news-right-answer"),
            News::Repeat => message!("news-classic-repeat"),
            News::Slip => message!("news-classic-slip"),
        }
    }
}

impl From<&Ending> for Message {
    fn from(ending: &Ending) -> Self {
        let sentence = match ending.finish {
            Finish::Won => message!("ending-won"),
            Finish::Uncovered(count) if ending.written.is_some() => {
                message!("ending-uncovered-forms", count)
            }
            Finish::Uncovered(count) => message!("ending-uncovered", count),
            Finish::Lost => message!("ending-lost"),
            Finish::GivenUp => message!("ending-given-up"),
            Finish::ComputerWon => message!("ending-computer-won"),
            Finish::Disproved => message!("ending-disproved"),
            Finish::ComputerLost => message!("ending-computer-lost"),
        };
        about(ending, sentence)
    }
}

/// How a game ended. A phrase that took more than its par is not cheered.
pub fn ending(view: &View) -> Option<Message> {
    let ending = view.ending.as_ref()?;
    let is_over_par = view.score.is_some_and(|it| it.yours > it.par);
    Some(match ending.finish {
        Finish::Uncovered(count)
            if is_over_par && ending.written.is_none() =>
        {
            message!("ending-uncovered-slowly", count)
        }
        // The run's own news says that it is over.
        Finish::Lost if view.run.is_some() => {
            about(ending, message!("ending-given-up"))
        }
        _ => ending.into(),
    })
}

/// How a pupil's word ended. Nobody loses at a word that will come back.
pub fn lesson_ending(ending: &Ending, rules: Rules) -> Message {
    match ending.finish {
        Finish::Lost => about(ending, message!("ending-not-yet")),
        Finish::Won if rules.is_spelt() => {
            about(ending, message!("ending-right"))
        }
        _ => ending.into(),
    }
}

/// A sentence about an ending, with its answer and any capital that it lacked.
fn about(ending: &Ending, mut sentence: Message) -> Message {
    let answer = ending.written.as_ref().unwrap_or(&ending.answer);
    sentence.arguments.extend([
        ("answer", answer.into()),
        ("phrase", ending.is_phrase.into()),
        ("stopped", has_stop(answer).into()),
    ]);
    let Some(word) = &ending.with_its_capital else { return sentence };
    let second = message!("ending-capital", word);
    message!("two-sentences", first = sentence, second)
}

impl From<&Named> for Message {
    fn from(Named { word, misplaced }: &Named) -> Self {
        match misplaced {
            Some(letter) => message!("reverse-misplaced", word, letter),
            None => message!("reverse-fits", word),
        }
    }
}

impl From<&Refusal> for Message {
    fn from(refusal: &Refusal) -> Self {
        use Refusal::*;
        match refusal {
            Blank => message!("refusal-blank"),
            NotALetter => message!("refusal-not-a-letter"),
            OnlyALetter => message!("refusal-whole-word"),
            OtherScript(letter) => message!("refusal-other-script", letter),
            RepeatedHit(letter) => message!("refusal-repeated-hit", letter),
            RepeatedMiss(letter) => message!("refusal-repeated-miss", letter),
            RepeatedAnswer(answer) => {
                message!("refusal-repeated-answer", answer)
            }
            WrongLength { typed, wanted } => {
                message!("refusal-wrong-length", typed, count = wanted)
            }
            TooLong => BadSecret::TooLong.into(),
            WrongNumber => message!("refusal-wrong-number"),
            NotThePhrase => message!("refusal-not-the-phrase"),
            InsideASyllable => message!("refusal-inside-a-syllable"),
            NoClue => message!("refusal-no-clue"),
            NoHint => message!("refusal-no-hint"),
            NoHelpInARun => message!("refusal-no-help-in-a-run"),
            NothingToTakeBack => message!("refusal-nothing-to-take-back"),
            Contradiction(reply) => reply.into(),
            Over => message!("refusal-over"),
            NotNow => message!("refusal-not-now"),
        }
    }
}

impl From<&BadReply> for Message {
    fn from(reply: &BadReply) -> Self {
        use BadReply::*;
        match reply {
            Shape => message!("reply-shape", most = MAX_ENTRY_CHARS),
            Taken { shown, guess } => message!("reply-taken", shown, guess),
            NoLetterThere => message!("reply-no-letter-there"),
            NoSuchPlace { place, letters } => {
                message!("reply-no-such-place", place, count = letters)
            }
            Unclear(letter) => message!("reply-unclear", letter),
            Moved(letter) => message!("reply-moved", letter),
            NotGuessed(letter) => message!("reply-not-guessed", letter),
            Misfit(word) => message!("reply-misfit", word),
        }
    }
}

impl From<BadSecret> for Message {
    fn from(why: BadSecret) -> Self {
        match why {
            BadSecret::NoLetters => message!("secret-no-letters"),
            BadSecret::TooLong => {
                message!("secret-too-long", most = MAX_ENTRY_CHARS)
            }
        }
    }
}

/// Whether a text ends its own sentence.
pub(super) fn has_stop(text: &str) -> bool {
    text.ends_with(['.', '!', '?'])
}

/// How many words match: `12 words match`.
pub fn matches(view: &View) -> Option<Message> {
    view.matches.map(|count| message!("matches", count))
}

/// The misses left, in a game that can be lost: `5 misses left`.
pub fn misses_left(view: &View) -> Option<Message> {
    view.misses_left.map(|count| match view.rules {
        rules if rules.is_spelt() => message!("tries-left", count),
        _ => message!("misses-left", count),
    })
}

/// The misses left or, in a game that cannot be lost, the guesses made.
pub fn tally(view: &View) -> Message {
    misses_left(view)
        .unwrap_or_else(|| message!("guesses", count = view.guesses))
}

/// In a reverse game, a warning when the replies fit no known word.
pub fn doubt(view: &View) -> Option<Message> {
    view.has_doubt().then(|| message!("reverse-doubt"))
}

/// What the secret means, once its game has ended.
pub fn meaning(view: &View) -> Option<Message> {
    let answer = &view.ending.as_ref()?.answer;
    let meaning = view.meaning.as_ref()?;
    Some(message!(
        "ending-meaning",
        answer,
        meaning,
        stopped = has_stop(meaning) || !meaning.contains(char::is_alphabetic)
    ))
}

/// A board as a screen reader should say it.
pub fn spoken_board(board: &Board, words: &Catalogue) -> String {
    if board.cells().is_empty() {
        return words.say(message!("spoken-empty"));
    }
    let blank = words.say(message!("spoken-blank"));
    let word = |(index, cells): (usize, &[Cell])| {
        let count =
            cells.iter().filter(|it| it.hidden() == Cell::Blank).count();
        let is_bare = cells.iter().all(|cell| *cell == Cell::Blank);
        let cells = Vec::from_iter(cells.iter().map(|it| it.text(&blank)));
        let word = if is_bare {
            message!("spoken-bare-word", count)
        } else {
            message!("spoken-word", count, cells = cells.join(", "))
        };
        words.say(message!("spoken-place", first = index == 0, word))
    };
    let split = board.cells().split(|cell| *cell == Cell::Space);
    Vec::from_iter(split.enumerate().map(word)).join(" ")
}
