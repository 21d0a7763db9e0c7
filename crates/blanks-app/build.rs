//! Lists the files in `locales/`, so that one file adds a language.

use std::io::Result;
use std::path::PathBuf;
use std::{env, fs};

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed=locales");
    let mut codes = Vec::new();
    for file in fs::read_dir("locales")? {
        let name = file?.file_name().to_string_lossy().into_owned();
        codes.extend(name.strip_suffix(".ftl").map(String::from));
    }
    codes.sort_by_key(|code| (code != "en", code.clone()));
    let sources: String =
        codes.iter().map(|it| source(it)).collect::<Result<_>>()?;
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    fs::write(out.join("locales.rs"), format!("&[{sources}]"))
}

/// A language's `Source`, as Rust. On WebAssembly only English is built in.
fn source(code: &str) -> Result<String> {
    let text = fs::read_to_string(format!("locales/{code}.ftl"))?;
    let mut messages = text.lines().filter_map(|it| it.split_once(" = "));
    let name = messages.find(|(id, _)| *id == "language-name");
    let name = name.map_or(code, |(_, name)| name);
    let is_left_out = code != "en"
        && env::var_os("CARGO_CFG_TARGET_FAMILY") == Some("wasm".into());
    let text = if is_left_out { "" } else { &text };
    Ok(format!("Source {{ code: {code:?}, name: {name:?}, text: {text:?} }},"))
}
