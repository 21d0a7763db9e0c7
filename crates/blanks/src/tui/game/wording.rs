//! The words of a game's screen, besides those that its view brings.

use blanks_app::records::{Daily, ListRef};
use blanks_app::sitting::{Sitting, Source};
use blanks_app::words::{self, english};
use blanks_core::dealer::{Keeper, Step, View};
use blanks_core::game::Rules;
use blanks_lists::packs::{ENGLISH, PHRASES};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::playing::Playing;
use crate::tui::theme;
use crate::tui::widgets::text;

/// The name of a sitting, with its list where that matters.
pub fn title(sitting: &Sitting) -> String {
    if let Some(Daily { date, is_phrase, .. }) = sitting.daily() {
        let part = if is_phrase { "phrase" } else { "word" };
        return format!("Daily {part} · {date}");
    }
    let choices = sitting.choices();
    let game = match (&choices.source, choices.style.rules) {
        (_, Rules::Puzzle) => "Phrase puzzle",
        (Source::Adversary, _) => "Evil Hangman",
        (Source::Player, _) => "Reverse Hangman",
        (Source::Practice(_), _) => "Practice",
        (Source::Run(_), _) => "Run",
        _ => "Hangman",
    };
    let list = sitting.list();
    let name = list.source.name();
    if [ENGLISH.name, PHRASES.name].contains(&&*name)
        || list.source == ListRef::None
    {
        game.into()
    } else {
        format!("{game} · {}", list.title)
    }
}

/// What is said under the board, and in what tone.
pub fn message(game: &Playing) -> (String, Style) {
    let view = &game.view;
    let said = [words::ending, words::par, words::run_news];
    let said =
        Vec::from_iter(said.iter().filter_map(|it| it(view)).map(english));
    let ending = Some(said.join("\n")).filter(|it| !it.is_empty());
    match (&game.remark, ending, view.advice) {
        (Some(remark), ..) => (remark.clone(), theme::ADVICE),
        (_, Some(ending), _) if game.field.is_some() => {
            (format!("{ending} What was it?"), theme::GOOD)
        }
        (_, Some(ending), _) => {
            let won = view.player_won();
            (ending, if won { theme::GOOD } else { theme::BAD })
        }
        _ if game.field.is_some() => {
            ("Type the whole answer.".into(), theme::PLAIN)
        }
        (.., Some(advice)) if game.is_reverse() => {
            let said = [words::computers_guess(advice)]
                .into_iter()
                .chain(words::doubt(view));
            (Vec::from_iter(said.map(english)).join("\n"), theme::STRONG)
        }
        (.., Some(advice)) => {
            (english(words::hint(advice)), theme::ADVICE.not_bold())
        }
        _ => news(view),
    }
}

fn news(view: &View) -> (String, Style) {
    let welcome = match (view.keeper, &view.news, view.trail.last()) {
        (Keeper::Player, ..) => "Let me think…",
        (_, Some(news), Some(Step::Hit)) => {
            return (english(news), theme::GOOD);
        }
        (_, Some(news), _) => return (english(news), theme::BAD),
        (Keeper::Adversary, ..) => "I dodge your guesses, but I never lie.",
        _ if view.run.is_some() => "Miss fewer than par, and win a miss back.",
        _ => "Type a letter to guess it.",
    };
    (welcome.into(), theme::MUTED)
}

/// The misses left or the guesses made, then the wrong guesses.
pub fn meter(view: &View, columns: u16) -> Line<'static> {
    let count = english(words::tally(view));
    let mut line = Line::default();
    // The dots give way to the wrong letters.
    let fits =
        |left: &u32| u32::from(columns) >= 28 + 2 * (left + view.misses);
    if let Some(left) = view.misses_left.filter(fits) {
        let style = if left > 2 { theme::GOOD } else { theme::BAD };
        line.push_span(Span::styled("● ".repeat(left as usize), style));
        line.push_span(Span::styled(
            "○ ".repeat(view.misses as usize),
            theme::MUTED,
        ));
        line.push_span(" ");
    }
    line.push_span(count);
    let room = columns.saturating_sub(text::cells(line.width()) + 3);
    if !view.wrong.is_empty() && room > 0 {
        line.push_span(Span::styled(" · ", theme::MUTED));
        let letters = Some(view.wrong_letters()).filter(|it| !it.is_empty());
        let answers = view.board.refused().iter().cloned();
        let wrong = Vec::from_iter(letters.into_iter().chain(answers));
        let wrong = text::clip(&wrong.join(" · "), room);
        line.push_span(Span::styled(wrong, theme::BAD));
    }
    line
}

/// The category or the place in a run, and the clue or at the end the meaning.
pub fn heading(view: &View, columns: u16) -> Vec<Line<'static>> {
    let wrap = |text: &Option<String>, style| {
        text::wrap(text.as_deref().unwrap_or_default(), columns, style)
    };
    let first = words::leg(view).map(english).or(view.category.clone());
    let mut lines = wrap(&first, theme::ACCENT);
    lines.truncate(1);
    let clue = view.clue.clone().or_else(|| view.meaning.clone());
    lines.extend(wrap(&clue, theme::PLAIN.italic()));
    lines
}
