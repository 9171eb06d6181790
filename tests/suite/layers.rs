//! The modules import in one direction, as docs/architecture.md says.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

/// From the lowest to the highest.
const LAYERS: &str = "text chess fen semantic game rules grammar packaging check fix embedding generate strategy records conformance words wire report cli";

/// A module as its path from the crate's root.
type Module = Vec<String>;

pub fn files(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

/// Each module's code, without its comments and its tests.
fn modules() -> BTreeMap<Module, String> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let read = |path: PathBuf| {
        let parts = path.strip_prefix(&root).unwrap().with_extension("");
        let module: Module =
            parts.iter().map(|part| part.to_str().unwrap().to_owned()).filter(|part| part != "mod").collect();
        let text = fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
        let code = text
            .split("#[cfg(test)]\nmod tests {")
            .next()
            .unwrap()
            .lines()
            .filter(|line| !line.trim_start().starts_with("//"));
        (module, code.collect::<Vec<_>>().join("\n"))
    };
    let is_source =
        |(module, _): &(Module, String)| !module.iter().any(|part| matches!(&part[..], "tests" | "lib" | "main"));
    files(&root).into_iter().map(read).filter(is_source).collect()
}

/// The paths that start with `crate::` or `super::` in `code`, from the crate's root. Braces are opened one level deep.
fn imports(module: &Module, code: &str) -> BTreeSet<Module> {
    let is_path = |c: char| c.is_alphanumeric() || c == '_' || c == ':';
    let starts = code.match_indices("crate::").chain(code.match_indices("super::")).map(|(at, _)| at);
    let mut found = BTreeSet::new();
    for start in starts.filter(|&at| !code[..at].ends_with(is_path) && !code[..at].ends_with("(in ")) {
        let path = code[start..].split(|c| !is_path(c)).next().unwrap();
        let listed = code[start + path.len()..].strip_prefix('{').map_or("", |rest| rest.split(';').next().unwrap());
        for last in listed.split(',') {
            let mut target = module.clone();
            for part in format!("{path}{}", last.trim()).split(|c: char| !is_path(c)).next().unwrap().split("::") {
                match part {
                    "crate" => target.clear(),
                    "super" => _ = target.pop(),
                    _ => target.push(part.to_owned()),
                }
            }
            found.insert(target);
        }
    }
    found
}

#[test]
fn a_layer_imports_only_from_those_below_it() {
    let height = |module: &Module| {
        LAYERS.split(' ').position(|layer| layer == module[0]).unwrap_or_else(|| panic!("{module:?} is in no layer"))
    };
    let mut checked = 0;
    for (module, code) in modules() {
        for import in imports(&module, &code) {
            assert!(height(&import) <= height(&module), "{module:?} imports {import:?}");
            checked += 1;
        }
    }
    assert!(checked > 500, "{checked}");
}

/// The modules of `layer` that import each other in a circle, or import such a one.
fn circles(layer: &str, all: &BTreeMap<Module, String>) -> Vec<Module> {
    let defining = |mut path: Module| {
        while !path.is_empty() && !all.contains_key(&path) {
            path.pop();
        }
        path
    };
    let mut needs: BTreeMap<Module, BTreeSet<Module>> = BTreeMap::new();
    for (module, code) in all.iter().filter(|(module, _)| module[0] == layer) {
        let mut needed: BTreeSet<Module> = imports(module, code).into_iter().map(defining).collect();
        // A folder's own file uses the files in it.
        needed.extend(all.keys().filter(|other| other.starts_with(module)).cloned());
        needed.remove(module);
        needs.insert(module.clone(), needed);
    }
    while let Some(free) =
        needs.iter().find(|(_, needed)| needed.iter().all(|it| !needs.contains_key(it))).map(|(it, _)| it.clone())
    {
        needs.remove(&free);
    }
    needs.into_keys().collect()
}

#[test]
fn no_files_of_the_grammar_or_the_program_import_each_other_in_a_circle() {
    let mut all = modules();
    for layer in ["semantic", "grammar", "packaging", "cli"] {
        assert_eq!(circles(layer, &all), [""; 0].map(|_| Module::new()), "{layer}");
    }
    *all.get_mut(&["cli", "status"].map(String::from)[..]).unwrap() += "use super::console::Console;";
    assert!(!circles("cli", &all).is_empty(), "the test notices a circle");
}
