//! `blanks-bind WASM FOLDER` writes a module and its JavaScript bindings.
//!
//! The `wasm-bindgen` command must be of the crate's exact version, and takes
//! minutes to install. This is its library, which `Cargo.lock` keeps in step.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments = Vec::from_iter(std::env::args_os().skip(1));
    let [module, folder] = &arguments[..] else {
        bail!("usage: blanks-bind WASM FOLDER");
    };
    Bindgen::new()
        .input_path(module)
        .web(true)?
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)
}
