//! The sheets of a week's spelling: one to learn its words from, and its test.
//! Both keep the list's order, by which a test's misses are entered.

use blanks_core::alphabet::{GAP, width};
use blanks_core::lexicon::{Entry, answers};
use maud::{Markup, html};

use super::frame::{Frame, fitted, prose};
use super::layout::{direction, is_picture};

/// The widest words, in columns, that a child can write three times across
/// the page, and twice.
const SHORT: usize = 6;
const MEDIUM: usize = 13;
/// The widest words that a test's usual line has room for.
const TEST_LINE: usize = 14;

/// Each word, with room to write it from memory and to tick each try.
pub fn cover_sheet(frame: Frame) -> String {
    let list = Spellings::of(frame);
    let say = |message| frame.words.say(message);
    let tries = list.tries();
    let body = html! {
        section.sheet {
            div.top {
                (frame.header(None))
                (frame.pupil(None))
                p.task { (say(message!("sheet-cover-task"))) }
                div.cover.headings dir=(list.direction()) {
                    span.look { (say(message!("sheet-look"))) }
                    @for _ in 0..tries {
                        span.write { (say(message!("sheet-write"))) }
                        span.tick { "✓" }
                    }
                }
            }
            ol dir=(list.direction()) lang=[frame.language()] {
                @for &entry in &list.entries { (list.cover_row(entry, tries)) }
            }
        }
    };
    frame.document("", body)
}

/// The pupils' numbered lines, and then the teacher's copy. The pupils' page
/// has no instruction, which might spell a word for them.
pub fn test_sheet(frame: Frame) -> String {
    let list = Spellings::of(frame);
    let sentences = list.test_sentences();
    let is_bare = sentences.iter().all(Option::is_none);
    let body = html! {
        section.sheet {
            div.top {
                (frame.header(None))
                (frame.pupil(Some(list.entries.len())))
            }
            ol.test.long[list.widest() > TEST_LINE].bare[is_bare]
                dir=(list.direction()) lang=[frame.language()] {
                @for sentence in &sentences { (question(sentence.as_deref())) }
            }
        }
        (list.teachers_copy(&sentences))
    };
    frame.document("", body)
}

/// The first entries of a list.
struct Spellings<'a> {
    frame: Frame<'a>,
    entries: Vec<Entry<'a>>,
}

impl<'a> Spellings<'a> {
    fn of(frame: Frame<'a>) -> Self {
        let count = frame.sheet.word_count(frame.lexicon);
        Self { frame, entries: frame.lexicon.entries().take(count).collect() }
    }

    fn widest(&self) -> usize {
        self.entries.iter().map(|it| width(it.text())).max().unwrap_or(0)
    }

    fn tries(&self) -> usize {
        1 + [SHORT, MEDIUM].iter().filter(|&&it| self.widest() <= it).count()
    }

    /// Which way most of the words run, as a `dir` attribute.
    fn direction(&self) -> &'static str {
        let is_leftward =
            |it: &&Entry| direction(it.secret().solved().cells()) == "rtl";
        let leftward = self.entries.iter().filter(is_leftward).count();
        if leftward * 2 > self.entries.len() { "rtl" } else { "ltr" }
    }

    /// The sentence holds the word, so it is in the column that gets covered.
    fn cover_row(&self, entry: Entry, tries: usize) -> Markup {
        let clue = entry.clue().filter(|_| self.frame.sheet.sentences);
        html! {
            li.cover {
                div.look {
                    bdi.model { (self.frame.word(entry.text())) }
                    @if let Some(clue) = clue {
                        span.clue.emoji[is_picture(clue)] { (prose(clue)) }
                    }
                }
                @for _ in 0..tries { span.write {} span.tick {} }
            }
        }
    }

    /// Each word's clue, with a gap for it. One that would spell another word
    /// of the test is left to be read out.
    fn test_sentences(&self) -> Vec<Option<String>> {
        let lettering = self.frame.lexicon.lettering();
        let all = self.entries.iter().flat_map(|&it| spellings_of(it));
        let all = Vec::from_iter(all);
        let sentence = |&entry: &Entry| {
            let clue = entry.clue().filter(|_| self.frame.sheet.sentences)?;
            let gapped =
                fitted(&lettering.blanked(clue, &spellings_of(entry)));
            (lettering.blanked(&gapped, &all) == gapped).then_some(gapped)
        };
        self.entries.iter().map(sentence).collect()
    }

    fn teachers_copy(&self, printed: &[Option<String>]) -> Markup {
        let Frame { lexicon, sheet, words, .. } = self.frame;
        let (count, all) = (self.entries.len(), lexicon.len());
        let is_withheld = |(entry, printed): (&Entry, &Option<_>)| {
            sheet.sentences && entry.clue().is_some() && printed.is_none()
        };
        html! {
            section.key {
                (self.frame.header([message!("sheet-teachers-copy")]))
                p.task { (words.say(message!("sheet-read-out"))) }
                ol.answers.script dir=(self.direction())
                    lang=[self.frame.language()] {
                    @for entry in &self.entries {
                        li {
                            bdi.answer { (self.frame.word(entry.written())) }
                            @if let Some(clue) = entry.clue() { (prose(clue)) }
                        }
                    }
                }
                @if self.entries.iter().zip(printed).any(is_withheld) {
                    p.note { (words.say(message!("sheet-withheld"))) }
                }
                @if count < all {
                    p.note { (words.say(message!("sheet-first", count, all))) }
                }
            }
        }
    }
}

fn spellings_of(entry: Entry) -> Vec<String> {
    answers(entry.text(), entry.written_otherwise())
}

/// One numbered line. It is in the gap of its sentence, or after a clue that
/// has none, and is as long as every other.
fn question(sentence: Option<&str>) -> Markup {
    let text = sentence.unwrap_or_default();
    let (before, after) = text.split_once(GAP).unwrap_or((text, ""));
    let is_emoji = sentence.is_some_and(is_picture);
    html! {
        li {
            p.emoji[is_emoji] dir=[text.contains(GAP).then_some("auto")] {
                @if text.contains(GAP) { (before) }
                @else if sentence.is_some() { bdi.asked { (text) } " " }
                span.line {}
                (after)
            }
        }
    }
}
