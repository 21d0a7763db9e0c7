//! The shape that `docs/architecture.md` describes.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

const CRATES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");
const FACES: [&str; 4] = ["line", "tui", "window", "server"];

/// Each file under a folder of `crates/` that has this extension.
fn sources(
    folder: impl AsRef<Path>,
    extension: &str,
) -> Vec<(PathBuf, String)> {
    let path = Path::new(CRATES).join(folder);
    let Ok(entries) = path.read_dir() else {
        let is_wanted = path.extension().is_some_and(|it| it == extension);
        let text = is_wanted.then(|| std::fs::read_to_string(&path).unwrap());
        return Vec::from_iter(text.map(|text| (path, text)));
    };
    entries.flat_map(|it| sources(it.unwrap().path(), extension)).collect()
}

/// Whatever stands between each `start` and the next `end`.
fn between<'a>(
    text: &'a str,
    start: &'a str,
    end: char,
) -> impl Iterator<Item = &'a str> {
    text.split(start).skip(1).filter_map(move |rest| rest.split(end).next())
}

/// The top-level modules that a file uses.
fn imports(text: &str) -> BTreeSet<&str> {
    let is_part = |c: char| c.is_alphanumeric() || c == '_';
    let named = text.split("crate::").skip(1).flat_map(|rest| {
        let group = rest.strip_prefix('{').and_then(|it| it.split('}').next());
        group.map_or(vec![rest], |names| names.split(',').collect())
    });
    named.filter_map(|it| it.trim().split(|c| !is_part(c)).next()).collect()
}

#[test]
fn only_the_command_line_imports_a_face_and_nothing_imports_it() {
    let all = sources("blanks/src", "rs");
    assert!(all.iter().any(|(_, text)| imports(text).contains("tui")));
    for (path, text) in all {
        let within = |name| path.components().any(|it| it.as_os_str() == name);
        let own =
            path.strip_prefix(Path::new(CRATES).join("blanks/src")).unwrap();
        if own.starts_with("cli") || within("main.rs") {
            continue;
        }
        let barred =
            FACES.into_iter().chain(["cli"]).filter(|it| !own.starts_with(it));
        let found =
            Vec::from_iter(barred.filter(|it| imports(&text).contains(it)));
        assert!(
            found.is_empty() && !text.contains("clap::"),
            "{own:?}: {found:?}"
        );
    }
}

#[test]
fn records_import_nothing_and_storage_only_records() {
    for (module, allowed) in
        [("records", &[][..]), ("storage", &["limits", "records", "storage"])]
    {
        let all = sources(format!("blanks-app/src/{module}"), "rs");
        assert!(all.len() > 5);
        for (path, text) in all {
            let barred =
                imports(&text).into_iter().filter(|it| !allowed.contains(it));
            assert_eq!(Vec::from_iter(barred), [""; 0], "{path:?}");
        }
    }
}

#[test]
fn the_catalogue_has_each_message_that_is_used_and_no_other() {
    let files = ["locales/en.ftl", "src/words/host.ftl"]
        .map(|it| sources(format!("blanks-app/{it}"), "ftl").remove(0).1);
    let catalogue = files.concat();
    let lines = catalogue.lines().filter(|it| !it.starts_with([' ', '#']));
    let ids = BTreeSet::from_iter(
        lines.filter_map(|it| Some(it.split_once(" =")?.0)),
    );
    let code = ["rs", "js", "html"].map(|it| sources("", it)).concat();
    let code =
        code.into_iter().filter(|(path, _)| !path.ends_with("structure.rs"));
    let code = String::from_iter(code.map(|it| it.1))
        .replace(char::is_whitespace, "");
    let known =
        |id: &str| ids.contains(id) || ids.contains(&*format!("label-{id}"));
    for start in ["message!(\"", "Message::named(\"", "-label=\""] {
        let is_markup = |id: &&str| {
            start == "-label=\""
                && !code.contains(&format!("data-label=\"{id}\""))
        };
        let used = between(&code, start, '"')
            .filter(|id| !is_markup(id) && *id != "id");
        assert_eq!(Vec::from_iter(used.filter(|id| !known(id))), [""; 0]);
    }
    let is_used = |id: &str| {
        let name = id.strip_prefix("label-").unwrap_or(id);
        let family = name.split_once('-').map(|it| it.0).unwrap_or(name);
        let (stem, ending) = name.rsplit_once('-').unwrap_or_default();
        code.contains(&format!("\"{name}\""))
            || (code.contains(&format!("\"{stem}\""))
                && code.contains(&format!("}}-{ending}`")))
            || catalogue.contains(&format!("{{ {id} }}"))
            || [format!("`{family}-${{"), format!("\"{family}-{{")]
                .iter()
                .any(|it| code.contains(it))
    };
    assert_eq!(Vec::from_iter(ids.iter().filter(|id| !is_used(id))), [&""; 0]);
}
