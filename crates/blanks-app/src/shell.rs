//! What every page has around its content, and the figures that pages draw.

use blanks_core::figure::{Drawing, Figure, MAX_MISSES};
use maud::{DOCTYPE, Markup, PreEscaped, html};

use crate::words::{Catalogue, Message, languages};
use crate::{Error, Result};

/// The pages that only the host sees, which are not translated.
const IN_ENGLISH: [&str; 7] =
    ["desk", "hand-in", "list", "results", "show", "teach", "term"];

/// The pages that are reached from the teacher's, and lead back to it.
const FOR_TEACHING: [&str; 4] = ["hand-in", "list", "results", "term"];

/// One page's parts, as whatever delivers it has them.
pub struct Shell<'a> {
    /// Its name, such as `play`.
    pub name: &'a str,
    /// The HTML that loads its style and its script.
    pub links: &'a str,
    /// The HTML of its `main` element.
    pub content: &'a str,
}

impl Shell<'_> {
    /// The whole document, with its labels in the viewer's language.
    pub fn html(&self, words: &Catalogue) -> String {
        let is_translated = !IN_ENGLISH.contains(&self.name);
        let words = if is_translated { words } else { Catalogue::english() };
        let labels = words.labels();
        let json = serde_json::to_string(&labels).unwrap_or_default();
        let title = labels.get(&*format!("title-{}", self.name));
        let page = html! {
            (DOCTYPE)
            html lang=(words.code()) dir=(words.direction()) {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    title { (title.map_or("", String::as_str)) }
                    script #labels type="application/json" {
                        (PreEscaped(json.replace('<', "\\u003c")))
                    }
                    (PreEscaped(self.links))
                }
                body class={ "page-" (self.name) } data-page=(self.name) {
                    (masthead(words, FOR_TEACHING.contains(&self.name)))
                    (PreEscaped(self.content))
                    (choice_of_language(words, is_translated))
                }
            }
        };
        page.into_string()
    }
}

fn masthead(words: &Catalogue, is_for_teaching: bool) -> Markup {
    let say = |id| words.say(Message::named(id));
    html! {
        header.masthead {
            a.logo href="/" dir="ltr" aria-label=(say("page-home-link")) {
                @for letter in "BLANKS".chars() { span { (letter) } }
            }
            @if is_for_teaching { a.crumb href="/teach" { "Teach" } }
            p #connection role="status" {}
            p #trouble role="alert" {}
            p #unsaved .notice role="alert" hidden {}
            p #too-old .notice { (say("page-too-old")) }
            noscript { p.notice { (say("page-needs-scripts")) } }
        }
    }
}

/// A page that is not translated still has the languages, for its forms.
fn choice_of_language(words: &Catalogue, is_offered: bool) -> Markup {
    let say = |id| words.say(Message::named(id));
    html! {
        footer.languages hidden[!is_offered] {
            span aria-hidden="true" { "🌐" }
            select #page-language aria-label=(say("page-language")) {
                @for (code, name) in languages() {
                    option value=(code) lang=(code)
                        selected[code == words.code()] { (name) }
                }
            }
            @if words.code() != "en" { p.quiet { (say("page-translated")) } }
        }
    }
}

/// A figure as SVG, with its limit and the misses so far, or else `won`.
pub fn figure(
    figure: Figure,
    limit: u32,
    moment: &str,
    words: &Catalogue,
) -> Result<String> {
    let start = Drawing::new(figure, limit);
    let drawing = match moment.parse() {
        _ if !(1..=MAX_MISSES).contains(&limit) => None,
        Ok(misses) => (misses <= limit).then_some(Drawing { misses, ..start }),
        Err(_) => (moment == "won").then_some(Drawing { won: true, ..start }),
    };
    let drawing =
        drawing.ok_or(Error::Missing(message!("error-no-figure")))?;
    Ok(drawing.svg(&words.say(drawing)))
}
