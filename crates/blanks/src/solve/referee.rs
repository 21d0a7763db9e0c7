//! `--against`: another program plays the secrets, and is shown only boards.

use std::sync::Mutex;
use std::time::Duration;

use anyhow::{Result, anyhow};
use blanks_app::lock;
use blanks_core::alphabet::{Letter, Lettering, clean, graphemes};
use blanks_core::board::Board;
use blanks_core::lexicon::Lexicon;
use blanks_core::solver::play_out;
use blanks_core::wording::{counted, grouped};
use indicatif::ProgressBar;
use serde_json::Value;

use super::bot::{Bot, NoReply};

/// How much of a bad reply is quoted.
const QUOTED_CHARS: usize = 200;

/// The program to referee.
pub struct Rival {
    /// What starts it, in the shell's syntax.
    pub command: String,
    /// The seconds that it has for each reply.
    pub timeout: u32,
}

/// How a bot broke the protocol, with the cure.
#[derive(Debug, thiserror::Error)]
enum Foul {
    #[error(
        "gave no reply within {}. It must end each reply with a newline and \
         flush its output. If it is only slow, raise --timeout.",
        counted(*.0 as usize, "second", "seconds")
    )]
    Late(u32),
    #[error(
        "stopped without replying ({0}). Check its command, and that it \
         goes on reading until its input ends."
    )]
    Ended(std::process::ExitStatus),
    #[error("closed its output without replying. It must keep that open.")]
    Mute,
    #[error("wrote over 1 MiB with no newline. A reply must be one line.")]
    TooLong,
    #[error(
        "did not reply with a line of JSON such as {{\"guess\":\"E\"}}. \
         Anything else that it prints must go to standard error."
    )]
    NotJson,
    #[error(
        "gave no letter to guess. Its reply needs one letter as \"guess\", \
         even when it knows no word that fits."
    )]
    NoLetter,
    #[error("repeated {0}, which is on the board. It must try a new letter.")]
    Found(Letter),
    #[error("repeated {0}, which has missed. It must try a new letter.")]
    Missed(Letter),
}

/// The exchange that stopped the games.
struct Fault {
    foul: Foul,
    sent: String,
    reply: Option<String>,
}

/// A bot at play, until its first fault.
struct Referee<'a> {
    bot: Bot,
    rival: &'a Rival,
    lettering: Lettering,
    fault: Option<Fault>,
}

/// Each secret's misses when the rival plays, up to the `limit` that loses.
pub fn play(
    rival: &Rival,
    (secrets, limit): (&Lexicon, u32),
    progress: &ProgressBar,
) -> Result<Vec<u32>> {
    let (bot, lettering) = (Bot::start(&rival.command)?, secrets.lettering());
    let referee = Mutex::new(Referee { bot, rival, lettering, fault: None });
    let guess = |board: &Board, alike: &[usize]| {
        let mut referee = lock(&referee);
        let is_over =
            board.is_solved() || board.missed().len() >= limit as usize;
        if is_over && referee.fault.is_none() {
            progress.inc(alike.len() as u64);
        }
        if is_over { None } else { referee.guess(board) }
    };
    // On one thread the boards come in the same order in every run.
    let alone = rayon::ThreadPoolBuilder::new().num_threads(1).build()?;
    let misses = alone.install(|| play_out(secrets, guess));
    let Referee { bot, fault, .. } =
        referee.into_inner().map_err(|_| anyhow!("the games broke off"))?;
    if let Some(fault) = fault {
        return Err(fault.report(progress.position(), secrets.len()));
    }
    bot.dismiss();
    Ok(misses)
}

impl Referee<'_> {
    /// The bot's guess, or `None` once it has been at fault.
    fn guess(&mut self, board: &Board) -> Option<Letter> {
        if self.fault.is_some() {
            return None;
        }
        let (sent, timeout) = (question(board), self.rival.timeout);
        let wait = Duration::from_secs(timeout.into());
        let (foul, reply) = match self.bot.ask(&sent, wait) {
            Ok(reply) => match judge(&reply, board, self.lettering) {
                Ok(letter) => return Some(letter),
                Err(foul) => (foul, Some(reply)),
            },
            Err(NoReply::Late) => (Foul::Late(timeout), None),
            Err(NoReply::Ended(status)) => (Foul::Ended(status), None),
            Err(NoReply::Mute) => (Foul::Mute, None),
            Err(NoReply::TooLong) => (Foul::TooLong, None),
        };
        self.fault = Some(Fault { foul, sent, reply });
        None
    }
}

/// A board as `--batch` reads it.
fn question(board: &Board) -> String {
    let cells = board.cells().iter().map(|cell| cell.text("_"));
    let missed = board.missed().iter().map(|letter| letter.as_char());
    format!("{}\t{}", String::from_iter(cells), String::from_iter(missed))
}

/// The new letter that a reply guesses.
fn judge(
    reply: &str,
    board: &Board,
    lettering: Lettering,
) -> Result<Letter, Foul> {
    let reply = reply.parse().ok().filter(Value::is_object);
    let reply: Value = reply.ok_or(Foul::NotJson)?;
    let guess = clean(reply["guess"].as_str().unwrap_or_default());
    let is_single = graphemes(&guess).count() == 1;
    match lettering.letter(&guess).filter(|_| is_single) {
        None => Err(Foul::NoLetter),
        Some(letter) if board.shows(letter) => Err(Foul::Found(letter)),
        Some(letter) if board.has_tried(letter) => Err(Foul::Missed(letter)),
        Some(letter) => Ok(letter),
    }
}

impl Fault {
    /// What went wrong, with all that it takes to make it happen again.
    fn report(self, finished: u64, games: usize) -> anyhow::Error {
        let sent = self.sent.replace('\t', "<tab>");
        let reply = self.reply.map(|it| format!("\n  Reply: {}", quote(&it)));
        anyhow!(
            "the bot {}\n  Sent:  {sent}{}\nIt had finished {} of {}.",
            self.foul,
            reply.unwrap_or_default(),
            grouped(finished),
            counted(games, "game", "games"),
        )
    }
}

fn quote(reply: &str) -> String {
    match reply.char_indices().nth(QUOTED_CHARS) {
        _ if reply.is_empty() => "(an empty line)".into(),
        Some((end, _)) => format!("{}…", &reply[..end]),
        None => reply.into(),
    }
}
