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
    let folder = r#"env!("CARGO_MANIFEST_DIR"), "/locales/""#;
    let source = |code| {
        format!(
            "({code:?}, include_str!(concat!({folder}, {code:?}, \".ftl\"))),"
        )
    };
    let sources: String = codes.iter().map(source).collect();
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    fs::write(out.join("locales.rs"), format!("&[{sources}]"))
}
