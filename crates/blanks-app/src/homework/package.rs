//! Homework as a file: a page of its own, or that page in a SCORM package.

use std::io::{Cursor, Read, Write};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use maud::{PreEscaped, html};
use ruzstd::decoding::StreamingDecoder;
use serde::Deserialize;
use zip::ZipWriter;
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;

use super::Homework;
use crate::records::Steps;
use crate::table::Download;
use crate::{Error, Result, seal};

/// What the page is called inside a package.
const LAUNCH: &str = "index.html";

/// A kind of file to send home.
#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(feature = "types", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum HomeworkForm {
    /// One HTML file.
    File,
    /// A SCORM 1.2 package, for Moodle and its like.
    Scorm,
}

/// A homework page that has a gap for its list. `scripts/build_page.sh`
/// makes it, and packs it into `blanks.html`.
pub struct Template(String);

impl Template {
    /// Its name among the files that are packed into the page.
    pub const NAME: &str = "homework.html";

    /// The template with this text, if it can read what this version seals.
    pub fn new(text: String) -> Result<Self> {
        let fits = text.contains(&gap());
        fits.then_some(Self(text)).ok_or_else(wrong_page)
    }

    /// The template within the text of `blanks.html`, if there is that file.
    pub fn within(page: Option<&str>) -> Result<Self> {
        let none = || Error::Missing(message!("homework-no-page"));
        Self::new(unpack(page.ok_or_else(none)?).ok_or_else(wrong_page)?)
    }
}

fn gap() -> String {
    format!("@@sealed list, version {}@@", seal::VERSION)
}

fn wrong_page() -> Error {
    Error::Missing(message!("homework-wrong-page"))
}

fn unpack(page: &str) -> Option<String> {
    let start = format!("data-packed=\"{}\">", Template::NAME);
    let (encoded, _) = page.split_once(&start)?.1.split_once('<')?;
    let packed = BASE64_STANDARD.decode(encoded).ok()?;
    let mut text = String::new();
    StreamingDecoder::new(&*packed).ok()?.read_to_string(&mut text).ok()?;
    Some(text)
}

impl Homework {
    /// The homework as a file to hand out or upload.
    pub fn file(&self, form: HomeworkForm, template: &Template) -> Download {
        let page = template.0.replacen(&gap(), &self.sealed, 1);
        let (ending, bytes) = match form {
            HomeworkForm::File => ("html", page.into_bytes()),
            HomeworkForm::Scorm => {
                ("zip", self.package(&page).expect("memory can be written to"))
            }
        };
        Download { name: format!("{}.{ending}", self.name()), bytes }
    }

    /// Tells one step's file from another's, in a folder or a course.
    fn name(&self) -> String {
        let list = &self.sent.list.name;
        match self.sent.steps {
            Steps::All => list.clone(),
            step => format!("{list} - {}", step.name()),
        }
    }

    fn package(&self, page: &str) -> ZipResult<Vec<u8>> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        let manifest = self.manifest();
        for (name, text) in [("imsmanifest.xml", &*manifest), (LAUNCH, page)] {
            zip.start_file(name, SimpleFileOptions::default())?;
            zip.write_all(text.as_bytes())?;
        }
        Ok(zip.finish()?.into_inner())
    }

    fn manifest(&self) -> String {
        let id =
            format!("blanks-{}", self.sent.of.as_deref().unwrap_or_default());
        // XML has no way to write these two, and a name may have them.
        let title = self.name().replace(['\u{fffe}', '\u{ffff}'], "");
        let manifest = html! {
            (PreEscaped(r#"<?xml version="1.0" encoding="UTF-8"?>"#))
            manifest identifier=(id) version="1"
                xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
                xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2"
            {
                metadata { schema { "ADL SCORM" } schemaversion { "1.2" } }
                organizations default="course" {
                    organization identifier="course" {
                        title { (title) }
                        item identifier="words" identifierref="page" {
                            title { (title) }
                        }
                    }
                }
                resources {
                    resource identifier="page" type="webcontent"
                        adlcp:scormtype="sco" href=(LAUNCH)
                    { file href=(LAUNCH) {} }
                }
            }
        };
        manifest.into_string()
    }
}
