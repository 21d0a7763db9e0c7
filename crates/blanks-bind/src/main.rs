//! `blanks-bind WASM FOLDER` writes a module and its JavaScript bindings, or
//! fails if one of the browsers that we promise could not run that module.
//!
//! The `wasm-bindgen` command must be of the crate's exact version, and takes
//! minutes to install. This is its library, which `Cargo.lock` keeps in step.

use anyhow::{Context, Result, bail};
use wasm_bindgen_cli_support::Bindgen;
use wasmparser::{Validator, WasmFeatures};

/// What Safari 15.4, Chrome 100 and Firefox 115 all have.
const FEATURES: WasmFeatures =
    WasmFeatures::WASM2.difference(WasmFeatures::SIMD);

fn main() -> Result<()> {
    let arguments = Vec::from_iter(std::env::args_os().skip(1));
    let [module, folder] = &arguments[..] else {
        bail!("usage: blanks-bind WASM FOLDER");
    };
    let mut bound = Bindgen::new()
        .input_path(module)
        .web(true)?
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate_output()?;
    check(&bound.wasm_mut().emit_wasm())?;
    bound.emit(folder)
}

fn check(module: &[u8]) -> Result<()> {
    let checked = Validator::new_with_features(FEATURES).validate_all(module);
    checked.map(drop).context("an older browser could not run this engine")
}

#[test]
fn a_module_with_simd_or_a_tail_call_is_refused() {
    // One function, of no parameters and no result, with this code.
    let module = |code: &[u8]| {
        let head = b"\0asm\x01\0\0\0\x01\x04\x01\x60\0\0\x03\x02\x01\0";
        let size = code.len() as u8 + 2;
        [head, &[0x0a, size + 2, 1, size, 0][..], code, &[0x0b]].concat()
    };
    let refusal = |code| format!("{:#}", check(&module(code)).unwrap_err());
    // i32.const 0, then perhaps i8x16.splat, and drop; return_call 0.
    check(&module(b"\x41\0\x1a")).unwrap();
    assert!(refusal(b"\x41\0\xfd\x0f\x1a").contains("SIMD"));
    assert!(refusal(b"\x12\0").contains("tail calls"));
}
