//! The manual page, made from the same definitions as `--help`.

use std::io;

use clap::{Arg, Command, CommandFactory};
use clap_mangen::Man;

use super::args::Args;

/// One page in roff: the program and the options that its commands share, and then each command.
pub(super) fn page() -> io::Result<String> {
    let program = Args::command().disable_help_subcommand(true);
    let (man, mut page) = (Man::new(program.clone()), Vec::new());
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    let mut page = String::from_utf8_lossy(&page).into_owned() + &sections(&program)?;
    // A command's flag may conflict with a shared one, so each is taken from the whole, with those hidden.
    let mut whole = program.clone();
    whole.build();
    for command in whole.get_subcommands() {
        let name = format!("{} {}", program.get_name(), command.get_name());
        let hide_if_shared =
            |flag: Arg| if flag.is_global_set() || flag.get_id() == "help" { flag.hide(true) } else { flag };
        let own_sections = sections(&command.clone().bin_name(&name).mut_args(hide_if_shared))?;
        page += &format!(".SH \"{name}\"\n{}", own_sections.replace("\n.SH ", "\n.SS "));
    }
    Ok(page)
}

fn sections(command: &Command) -> io::Result<String> {
    let (man, mut roff) = (Man::new(command.clone()), Vec::new());
    man.render_synopsis_section(&mut roff)?;
    man.render_description_section(&mut roff)?;
    if command.get_arguments().any(|flag| !flag.is_hide_set()) {
        man.render_options_section(&mut roff)?;
    }
    let mut roff = String::from_utf8_lossy(&roff).into_owned();
    if let Some(examples) = command.get_after_help() {
        // `.nf` keeps the lines and their columns as they are.
        let mut unfilled = clap_mangen::roff::Roff::new();
        unfilled.control("PP", []).control("nf", []).text([examples.to_string().trim_end().into()]).control("fi", []);
        roff += &unfilled.to_roff();
    }
    Ok(roff)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_command_has_a_section_with_its_own_flags() {
        let page = page().unwrap().replace("\\-", "-");
        let section = |name: &str| page.split("\n.SH ").find(|section| section.starts_with(name)).unwrap();
        for command in Args::command().get_subcommands() {
            let section = section(&format!("\"fenlint {}\"", command.get_name()));
            for flag in command.get_arguments().filter(|flag| !flag.is_hide_set()).filter_map(Arg::get_long) {
                assert!(section.contains(&format!("--{flag}")), "--{flag} is not in {section}");
            }
        }
        assert!(section("\"fenlint convention\"").contains("\n  fenlint convention book.epd\n"));
        assert_eq!(page.matches("\\fB--ascii").count(), 1, "a shared flag is listed once");
    }
}
