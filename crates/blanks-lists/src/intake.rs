//! Where every form's reader sends what it finds.

use blanks_core::alphabet::{Language, Spelling};
use blanks_core::lexicon::{
    Admit, Draft, Lexicon, LexiconBuilder, Rejected, Skip,
};

use crate::report::excerpt;
use crate::{Options, ReadError, Reason, Report, Skipped, Warning, shape};

pub type Watcher<'a> = Box<dyn FnMut(&Skipped) + 'a>;

/// A workbook of many sheets could otherwise warn without end.
const MOST_WARNINGS: usize = 8;

/// Builds the lexicon, and the report of the file in hand.
pub struct Intake<'a> {
    pub options: &'a Options,
    pub report: Report,
    pub watcher: Option<Watcher<'a>>,
    /// The category of entries that have none of their own.
    pub section: Option<String>,
    spelling: Spelling,
    builder: LexiconBuilder,
}

impl<'a> Intake<'a> {
    pub fn new(options: &'a Options) -> Self {
        Self {
            options,
            report: Report::default(),
            watcher: None,
            section: None,
            spelling: options.spelling,
            builder: LexiconBuilder::new(options.spelling, options.admit),
        }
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
        if self.options.spelling.language.is_some()
            || self.spelling.language == Some(language)
        {
            return;
        }
        if self.builder.is_empty() {
            self.spelling.language = Some(language);
            self.builder =
                LexiconBuilder::new(self.spelling, self.options.admit);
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
    #[inline]
    pub fn entry(
        &mut self,
        line: usize,
        draft: Draft<'_>,
    ) -> Result<(), ReadError> {
        let category = draft.category.or(self.section.as_deref());
        match self.builder.add(Draft { category, ..draft }) {
            Ok(()) => self.report.words += 1,
            Err(Rejected::Skipped(skip)) => {
                let reason = self.reason(skip, draft.text);
                self.skip(line, draft.text, reason);
            }
            Err(Rejected::TooManyLetters) => {
                return Err(ReadError::TooManyLetters(line));
            }
        }
        Ok(())
    }

    /// Notes a line that gives no entry.
    pub fn skip(&mut self, line: usize, text: &str, reason: Reason) {
        let is_example = self.report.skipped.of(reason) < Report::EXAMPLES;
        self.report.skipped.add(reason, 1);
        if is_example || self.watcher.is_some() {
            let skipped = Skipped { line, text: excerpt(text), reason };
            self.watcher.iter_mut().for_each(|watcher| watcher(&skipped));
            self.report.examples.extend(is_example.then_some(skipped));
        }
    }

    /// Notes a heading, which is the category of the entries below it.
    pub fn heading(&mut self, line: usize, text: &str) {
        self.skip(line, text, Reason::Title);
        self.begin_section(text.trim_matches(['[', ']', ':', '：']));
    }

    /// Gives the next entries a category, unless it only names the list.
    pub fn begin_section(&mut self, name: &str) {
        self.section = (!shape::names_a_list(name)).then(|| excerpt(name));
    }

    /// Notes a guess, and the option that overrules it.
    pub fn doubt(&mut self, message: impl ToString, option: impl ToString) {
        let option = Some(option.to_string());
        self.warn(Warning { message: message.to_string(), option });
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
            Skip::NotLetters if text.contains(shape::is_fault) => {
                Reason::Unreadable
            }
            Skip::NotLetters => {
                if !self.report.needs_phrases && !self.admits_phrases() {
                    self.report.needs_phrases = shape::has_letter(text);
                }
                Reason::NotLetters
            }
        }
    }
}
