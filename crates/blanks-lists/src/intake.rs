//! Where every form's reader sends what it finds.

use blanks_core::alphabet::{Language, Lettering};
use blanks_core::lexicon::{
    Admit, Draft, Lexicon, LexiconBuilder, Rejected, Skip,
};

use crate::judge::Trial;
use crate::misfits::Neighbours;
use crate::report::{cut_at, excerpt};
use crate::text::reads_as_list;
use crate::{
    Options, ReadError, Reason, Report, Restored, Skipped, Warning, shape,
};

pub type Watcher<'a> = Box<dyn FnMut(&Skipped) + 'a>;

/// A workbook of many sheets could otherwise warn without end.
const MOST_WARNINGS: usize = 8;

/// How much of a skipped line is kept, for it to be restored.
const MOST_RESTORED_CHARS: usize = 1_000;

const MOST_JUDGED_TABLES: usize = 500;

/// Builds the lexicon, and the report of the file in hand.
pub struct Intake<'a> {
    pub options: &'a Options,
    pub report: Report,
    pub watcher: Option<Watcher<'a>>,
    /// The category of entries that have none of their own.
    pub section: Option<String>,
    /// The number of a column of the table in hand that is in kana.
    pub kana: Option<usize>,
    lettering: Lettering,
    builder: LexiconBuilder,
    /// Whether the entries in hand have clues, and so need not be all letters.
    is_vocabulary: bool,
    /// The start of what is played, for the judge.
    trial: Trial,
    /// What is played, for the entries that are unlike the rest.
    neighbours: Neighbours,
    /// How many of the file's tables have had their columns judged.
    judged_tables: usize,
}

impl<'a> Intake<'a> {
    pub fn new(options: &'a Options) -> Self {
        Self {
            options,
            report: Report::default(),
            watcher: None,
            section: None,
            kana: None,
            neighbours: Neighbours::default(),
            lettering: options.lettering,
            builder: LexiconBuilder::new(options.lettering, options.admit),
            is_vocabulary: false,
            trial: Trial::default(),
            judged_tables: 0,
        }
    }

    /// Whether one more table may be judged. Past some hundreds, the rest
    /// take their plainest reading, so that no file takes long.
    pub fn may_judge_table(&mut self) -> bool {
        self.judged_tables += 1;
        self.judged_tables <= MOST_JUDGED_TABLES
    }

    /// Says whether the next entries are from a list with clues.
    pub fn set_vocabulary(&mut self, is_vocabulary: bool) {
        self.is_vocabulary = is_vocabulary;
        self.builder.admit(if is_vocabulary {
            Admit::Phrases
        } else {
            self.options.admit
        });
    }

    /// Ends a file, with a warning if what it plays still looks wrong.
    pub fn take_report(&mut self) -> Report {
        let headings = self.report.skipped.of(Reason::Title);
        let is_all_headed = headings >= self.report.words;
        let misgiving =
            std::mem::take(&mut self.trial).misgiving(is_all_headed);
        let misfit = std::mem::take(&mut self.neighbours).misfits().next();
        if self.options.format.is_none() {
            let doubts =
                misfit.map(|it| it.message).into_iter().chain(misgiving);
            doubts.for_each(|it| self.warn(Warning::plain(it)));
        }
        self.section = None;
        self.kana = None;
        self.judged_tables = 0;
        self.set_vocabulary(false);
        std::mem::take(&mut self.report)
    }

    pub fn finish(self) -> Lexicon {
        self.builder.finish()
    }

    pub fn admits_phrases(&self) -> bool {
        self.options.admit == Admit::Phrases
    }

    /// Applies the language that a file states, unless one is in force.
    pub fn state_language(&mut self, code: &str) {
        let Ok(language) = code.parse::<Language>() else { return };
        self.report.language = Some(language);
        if self.options.lettering.language.is_some()
            || self.lettering.language == Some(language)
        {
            return;
        }
        if self.builder.is_empty() {
            self.lettering.language = Some(language);
            self.builder =
                LexiconBuilder::new(self.lettering, self.options.admit);
        } else {
            self.doubt(
                format!(
                    "Its language is {language}, but the alphabet of the \
                     words before it was kept."
                ),
                format!("--lang {language}"),
            );
        }
    }

    /// Adds an entry, or notes why not.
    #[inline(always)]
    pub fn entry(
        &mut self,
        line: usize,
        draft: Draft<'_>,
    ) -> Result<(), ReadError> {
        let category = draft.category.or(self.section.as_deref());
        let has_forms = self.is_vocabulary;
        let added = self.builder.add(Draft { category, has_forms, ..draft });
        if added.is_ok() {
            self.neighbours.add(&draft);
        }
        self.note(line, draft, added)
    }

    /// The same for the first line of a text, if that is a short plain word.
    /// Gives the text below it.
    #[inline(always)]
    pub fn first_line<'t>(
        &mut self,
        line: usize,
        text: &'t str,
    ) -> Result<Option<&'t str>, ReadError> {
        let category = self.section.as_deref();
        let Some((word, added)) = self.builder.add_first_line(text, category)
        else {
            return Ok(None);
        };
        if added.is_ok() {
            self.neighbours.add_word();
        }
        self.note(line, Draft::plain(word), added)?;
        Ok(text.get(word.len() + 1..))
    }

    /// Notes what became of an entry.
    #[inline(always)]
    fn note(
        &mut self,
        line: usize,
        draft: Draft<'_>,
        added: Result<(), Rejected>,
    ) -> Result<(), ReadError> {
        match added {
            Ok(()) => {
                self.report.words += 1;
                self.trial.play(&draft);
            }
            Err(Rejected::Skipped(skip)) => {
                let reason = self.reason(skip, draft.text);
                self.skip_draft(line, draft.text, draft, reason);
            }
            Err(Rejected::TooManyLetters) => {
                return Err(ReadError::TooManyLetters {
                    line,
                    kana: self.kana,
                });
            }
        }
        Ok(())
    }

    /// Notes a line that gives no entry.
    pub fn skip(&mut self, line: usize, text: &str, reason: Reason) {
        self.skip_draft(line, text, Draft::plain(text), reason);
    }

    /// The same, with the entry that it would give if it were put back.
    #[inline]
    pub fn skip_draft(
        &mut self,
        line: usize,
        text: &str,
        draft: Draft,
        reason: Reason,
    ) {
        self.trial.lose(reason);
        let is_left_out = matches!(reason, Reason::Prose | Reason::TooLong);
        if is_left_out
            && reads_as_list(text.rsplit(": ").next().unwrap_or(text))
        {
            self.leave_out("The paragraph", text);
        }
        let is_example = self.report.skipped.of(reason) < Report::EXAMPLES;
        self.report.skipped.add(reason, 1);
        if is_example || self.watcher.is_some() {
            let restored = self.restored(draft);
            let skipped =
                Skipped { line, text: excerpt(text), reason, restored };
            self.watcher.iter_mut().for_each(|watcher| watcher(&skipped));
            self.report.examples.extend(is_example.then_some(skipped));
        }
    }

    fn restored(&self, draft: Draft) -> Restored {
        let whole = |text| cut_at(text, MOST_RESTORED_CHARS);
        Restored {
            place: self.report.words,
            text: whole(draft.text),
            clue: draft.clue.map(whole),
            category: draft.category.or(self.section.as_deref()).map(whole),
        }
    }

    /// Notes a heading, which is the category of the entries below it.
    pub fn heading(&mut self, line: usize, name: &str) {
        self.skip(line, name, Reason::Title);
        self.begin_section(name);
    }

    /// The same, for one that is known to head only a part of the list.
    pub fn category(&mut self, line: usize, name: &str) {
        self.skip(line, name, Reason::Title);
        self.section = Some(excerpt(name));
    }

    /// Gives the next entries a category, unless it only names the list.
    pub fn begin_section(&mut self, name: &str) {
        self.section =
            (!shape::names_only_a_list(name)).then(|| excerpt(name));
    }

    /// Notes a part of the file that holds words, and is not played.
    pub fn leave_out(&mut self, kind: &str, name: &str) {
        let message = format!("{kind} “{}” was left out.", excerpt(name));
        self.warn(Warning::plain(message));
    }

    /// Notes a guess, and the option that overrules it.
    pub fn doubt(&mut self, message: impl ToString, option: impl ToString) {
        let option = Some(option.to_string());
        self.warn(Warning { option, ..Warning::plain(message.to_string()) });
    }

    pub fn warn(&mut self, warning: Warning) {
        let warnings = &mut self.report.warnings;
        if warnings.len() < MOST_WARNINGS && !warnings.contains(&warning) {
            warnings.push(warning);
        }
    }

    fn reason(&mut self, skip: Skip, text: &str) -> Reason {
        match skip {
            Skip::Blank => Reason::Blank,
            Skip::Duplicate => Reason::Duplicate,
            Skip::TooLong => Reason::TooLong,
            Skip::NotLetters if shape::has_fault(text) => Reason::Unreadable,
            Skip::NotLetters => {
                if !self.report.needs_phrases && !self.admits_phrases() {
                    self.report.needs_phrases = shape::has_letter(text);
                }
                Reason::NotLetters
            }
        }
    }
}
