//! wasm-bindgen's command line in a few lines, so that its version is the lock file's.
//!
//! usage: bindgen MODULE.wasm FOLDER

use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, module, folder] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: bindgen MODULE.wasm FOLDER".into());
    };
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen.input_path(module).out_name("engine").web(true)?.typescript(true).omit_default_module_path(true);
    Ok(bindgen.remove_name_section(true).remove_producers_section(true).generate(folder)?)
}
