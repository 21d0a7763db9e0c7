//! The game show in words.

use blanks_core::alphabet::spaced;
use blanks_core::show::{
    Ask, Event, MAX_ANSWER_CHARS, Money, Part, Picks, Prompt, Refusal,
    SeatView, Wedge,
};

use super::Message;
use super::game::has_stop;

/// A part's name, or before the first part the show's own.
pub fn title(part: Option<Part>) -> Message {
    match part {
        None => message!("label-show-name"),
        Some(Part::TossUp(amount)) => message!("part-toss-up", amount),
        Some(Part::Round { number, rounds }) => {
            message!("part-round", number, rounds)
        }
        Some(Part::FinalRound(number)) => message!("part-final", number),
        Some(Part::TieBreak) => message!("part-tie-break"),
        Some(Part::Bonus) => message!("part-bonus"),
    }
}

/// What the host would say of an event among these seats.
pub fn announcement(event: &Event, seats: &[SeatView]) -> Message {
    use Event::*;
    match event {
        Welcome => message!("said-welcome"),
        Began { part, category } => began(*part, category.as_deref()),
        FinalSpin { value } => message!("said-final-spin", value),
        Found { letter, count, paid } => {
            message!("said-found", letter, count, paid)
        }
        Absent(letter) => message!("said-absent", letter),
        Repeated(letter) => message!("said-repeated", letter),
        OnlyVowels => message!("said-only-vowels"),
        NoVowels => message!("said-no-vowels"),
        FreeVowels => message!("said-free-vowels"),
        Unsolved { answer, prize: None } => message!("said-unsolved", answer),
        Unsolved { answer, prize: Some(prize) } => {
            message!("said-prize-lost", answer, prize)
        }
        Turned(count) => message!("said-turned", count),
        Undone => message!("said-undone"),
        Replaced => message!("said-replaced"),
        Substituted => message!("said-substituted"),
        Rematch => message!("said-rematch"),
        Evening(totals) => evening(totals, seats),
        Meanwhile { seat, letters, amount } => by(
            &seats[*seat],
            message!("said-meanwhile", letters = spaced(letters), amount),
        ),
        Spun { seat, wedge, lost } => by(&seats[*seat], spun(*wedge, *lost)),
        Bought { seat, letter, price } => {
            by(&seats[*seat], message!("said-bought", letter, price))
        }
        Called { seat, letter } => {
            by(&seats[*seat], message!("said-called", letter))
        }
        Buzzed(seat) => by(&seats[*seat], message!("said-buzzed")),
        Wrong { seat, said: Some(answer) } => {
            by(&seats[*seat], message!("said-wrong", answer))
        }
        Wrong { seat, .. } => by(&seats[*seat], message!("said-wrong-aloud")),
        LockedOut(seat) => by(&seats[*seat], message!("said-locked-out")),
        Passed(seat) => by(&seats[*seat], message!("said-passed")),
        TimeUp(seat) => by(&seats[*seat], message!("said-time-up")),
        Solved { seat, answer, paid } => {
            by(&seats[*seat], message!("said-solved", answer, paid))
        }
        Given { seat, letters } => by(
            &seats[*seat],
            message!("said-given", letters = spaced(letters)),
        ),
        Picked { seat, letters } => by(
            &seats[*seat],
            message!("said-picked", letters = spaced(letters)),
        ),
        Lot { seat, paid } => by(&seats[*seat], message!("said-lot", paid)),
        Corrected { seat, total } => {
            by(&seats[*seat], message!("said-corrected", total))
        }
        Won { seat, total } => by(&seats[*seat], message!("said-won", total)),
    }
}

/// What a show among these seats is waiting for.
pub fn prompt(prompt: Prompt, seats: &[SeatView]) -> Message {
    match prompt {
        Prompt::Over => message!("prompt-over"),
        Prompt::Paused => message!("show-paused"),
        Prompt::ComingUp(part) => {
            message!("prompt-coming-up", part = title(Some(part)))
        }
        Prompt::Buzz => message!("prompt-buzz"),
        Prompt::Seat(seat, asked) => by(&seats[seat], ask(asked)),
    }
}

/// Gives a sentence the name of the seat that it is about.
fn by(seat: &SeatView, mut sentence: Message) -> Message {
    sentence.arguments.push(("name", (&seat.name).into()));
    sentence
}

fn evening(totals: &[Money], seats: &[SeatView]) -> Message {
    let standings = (seats.iter().zip(totals))
        .map(|(seat, total)| by(seat, message!("said-standing", total)));
    standings.fold(message!("said-evening"), |first, second| {
        message!("two-sentences", first, second)
    })
}

fn began(part: Part, category: Option<&str>) -> Message {
    let part = title(Some(part));
    match category {
        Some(category) => {
            message!(
                "said-category",
                part,
                category,
                stopped = has_stop(category)
            )
        }
        None => message!("said-began", part),
    }
}

fn spun(wedge: Wedge, lost: u64) -> Message {
    match wedge.cash() {
        Some(amount) => message!("said-spun", amount),
        None if wedge == Wedge::LoseATurn => message!("said-lose-a-turn"),
        None => message!("said-bankrupt", lost),
    }
}

fn ask(ask: Ask) -> Message {
    match ask {
        Ask::Envelope => message!("ask-envelope"),
        Ask::Thought => message!("ask-thought"),
        Ask::Choice { spin, vowel: Some(price) } => {
            message!("ask-choice-with-vowel", spin, price)
        }
        Ask::Choice { spin, vowel: None } => message!("ask-choice", spin),
        Ask::Consonant(amount) => message!("ask-consonant", amount),
        Ask::Letter(amount) => message!("ask-letter", amount),
        Ask::Picks(wanted) => message!("ask-picks", picks = picks(wanted)),
        Ask::Guesses => message!("ask-guesses"),
        Ask::Answer => message!("ask-answer"),
    }
}

fn picks(Picks { consonants, vowels }: Picks) -> Message {
    message!("picks", consonants, vowels)
}

impl From<&Refusal> for Message {
    fn from(refusal: &Refusal) -> Self {
        use Refusal::*;
        match refusal {
            NotNow => message!("show-not-now"),
            NotYourTurn(name) => message!("show-not-your-turn", name),
            HostOnly => message!("show-host-only"),
            LockedOut(name) => message!("show-locked-out", name),
            Paused => message!("show-paused"),
            Over => message!("show-over"),
            NoSuchSeat => message!("show-no-such-seat"),
            NotALetter => message!("show-not-a-letter"),
            NoSuchKey(letter) => message!("show-no-such-key", letter),
            SpinFirst => message!("show-spin-first"),
            ConsonantNeeded => message!("show-consonant-needed"),
            LetterFirst => message!("show-letter-first"),
            OnlyVowels => message!("show-only-vowels"),
            NoVowels => message!("show-no-vowels"),
            CannotAfford(price) => message!("show-cannot-afford", price),
            AlreadyPicked(letter) => message!("show-already-picked", letter),
            WrongPicks(wanted) => {
                message!("show-wrong-picks", picks = picks(*wanted))
            }
            EmptyAnswer => message!("show-empty-answer"),
            WrongNumber => message!("refusal-wrong-number"),
            LongAnswer => {
                message!(
                    "field-too-long",
                    field = "answer",
                    most = MAX_ANSWER_CHARS
                )
            }
            TooLarge => message!("field-wrong", field = "total", detail = ""),
            Unplayable => message!("show-unplayable"),
            NoPhraseLeft => message!("show-no-phrase-left"),
            NoneOfCategory(category) => {
                message!("show-none-of-category", category)
            }
            TooFewPhrases(lacking) => {
                message!("show-no-more-phrases", lacking)
            }
            NothingToUndo => message!("show-nothing-to-undo"),
        }
    }
}
