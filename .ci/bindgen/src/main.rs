//! Runs wasm-bindgen on a module: `bindgen MODULE.wasm FOLDER`.
//!
//! This does what wasm-bindgen's own command does, and takes a fraction of its time to compile.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [module, folder] = arguments.as_slice() else {
        return Err("usage: bindgen MODULE.wasm FOLDER".into());
    };
    Bindgen::new()
        .input_path(module)
        .no_modules(true)?
        .remove_name_section(true)
        .generate(folder)?;
    Ok(())
}
