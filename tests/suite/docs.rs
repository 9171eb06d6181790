//! The documentation, run. `FENLINT_UPDATE_DOCS=1 cargo test` rewrites what is generated.

use std::path::{Path, PathBuf};
use std::{env, fs};

use crate::support::run;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn pages() -> impl Iterator<Item = PathBuf> {
    let docs = fs::read_dir(Path::new(ROOT).join("docs")).unwrap().map(|entry| entry.unwrap().path());
    docs.filter(|path| path.extension().is_some_and(|it| it == "md")).chain([Path::new(ROOT).join("README.md")])
}

fn assert_current(path: &Path, wanted: &str) {
    if env::var_os("FENLINT_UPDATE_DOCS").is_some() {
        fs::write(path, wanted).unwrap();
    }
    let written = fs::read_to_string(path).unwrap().replace("\r\n", "\n");
    let differing = written.lines().zip(wanted.lines()).find(|(written, wanted)| written != wanted);
    assert!(written == wanted, "{} is out of date: {differing:#?}", path.display());
}

#[test]
fn the_page_of_rules_is_the_catalogue() {
    let rules = run(&["rules", "--format", "json"]).json();
    let text = |rule: &serde_json::Value, key: &str| rule[key].as_str().unwrap().to_owned();
    let path = Path::new(ROOT).join("docs/rules.md");
    let old = fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
    let marker = "<!-- The rest is generated from src/rules. -->\n";
    let mut page = format!("{}{marker}", old.split(marker).next().unwrap());
    for rule in &rules {
        let bad = text(rule, "bad").replace(&" ".repeat(1024), "{1024 spaces}").replace('\u{200b}', "<U+200B>");
        page += &format!("\n## {}\n\n*{}.* {}\n\n", text(rule, "rule"), text(rule, "group"), text(rule, "explanation"));
        page += &format!("- Example: `{bad}`\n- Fix: {}\n", text(rule, "fix"));
        let cases = rule["cases"].as_array().unwrap().iter().map(|case| {
            let args: Vec<_> = case["args"].as_array().unwrap().iter().map(|arg| arg.as_str().unwrap()).collect();
            format!(
                "`{}`{}",
                text(case, "case"),
                if args.is_empty() { String::new() } else { format!(" ({})", args.join(", ")) }
            )
        });
        page += &format!("- Cases: {}\n", cases.collect::<Vec<_>>().join(", "));
    }
    assert_current(&path, &page);
}

/// In a `console` block, each `$ ` line is run by `sh` in a scratch folder, and what follows it is its output.
#[cfg(unix)]
#[test]
fn every_console_block_shows_real_output() {
    let binaries = Path::new(env!("CARGO_BIN_EXE_fenlint")).parent().unwrap();
    let search = format!("{}:{}", binaries.display(), env::var("PATH").unwrap());
    let mut commands = 0;
    for path in pages().filter(|path| !path.ends_with("rules.md")) {
        let scratch = tempfile::tempdir().unwrap();
        for sample in fs::read_dir(Path::new(ROOT).join("examples/data")).unwrap().map(Result::unwrap) {
            fs::copy(sample.path(), scratch.path().join(sample.file_name())).unwrap();
        }
        let (mut page, mut in_console) = (String::new(), false);
        for line in fs::read_to_string(&path).unwrap().lines() {
            let command = line.strip_prefix("$ ").filter(|_| in_console);
            if !in_console || command.is_some() || line == "```" {
                page += &format!("{line}\n");
                in_console = line == "```console" || command.is_some();
            }
            if let Some(command) = command {
                let mut shell = std::process::Command::new("sh");
                shell
                    .args(["-c", &format!("exec 2>&1; {command}")])
                    .current_dir(&scratch)
                    .env("PATH", &search)
                    .env("NO_COLOR", "1");
                page += &crate::support::finish(&mut shell, "").out;
                commands += 1;
            }
        }
        assert_current(&path, &page);
    }
    assert!(commands >= 10, "{commands}");
}

/// A heading as GitHub spells it in a link.
fn anchor(heading: &str) -> String {
    let kept = heading.chars().filter(|&c| c.is_alphanumeric() || c == ' ' || c == '-' || c == '_');
    kept.collect::<String>().trim().to_lowercase().replace(' ', "-")
}

#[test]
fn every_link_between_the_pages_leads_somewhere() {
    let mut links = 0;
    for page in pages().chain([Path::new(ROOT).join("CONTRIBUTING.md")]) {
        let text = fs::read_to_string(&page).unwrap();
        let targets = text.split("](").skip(1).filter_map(|rest| Some(rest.split_once(')')?.0));
        for (file, heading) in targets.map(|target| target.split_once('#').unwrap_or((target, ""))) {
            if file.is_empty() || file.ends_with(".md") && !file.contains("://") {
                let linked = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
                let linked = fs::read_to_string(linked).unwrap_or_else(|_| panic!("{}: {file}", page.display()));
                let mut headings = linked.lines().filter(|line| line.starts_with('#')).map(anchor);
                assert!(heading.is_empty() || headings.any(|it| it == heading), "{}: {file}#{heading}", page.display());
                links += 1;
            }
        }
    }
    assert!(links >= 50, "{links}");
}
