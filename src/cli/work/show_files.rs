//! `check --show-files`: each file, a tab, and its shape or why it is not read.
//!
//! The settings file comes first. A file that a `[[files]]` matches has a further tab, and the place of that.

use super::summary::Remark;
use crate::cli::input::{Contents, Input, InputOutcome, Walk, survey};
use crate::cli::problem::Problem;
use crate::cli::request::Request;
use crate::cli::status::{Status, Stop};

pub(in crate::cli) fn show_files(request: &Request<'_>, inputs: Vec<Input>) -> Result<Status, Stop> {
    let (console, project, mut status) = (request.console, &request.shared.setup.project, Status::Clean);
    let settings_file = project.name.as_deref().map(|name| console.out.safe(name)).unwrap_or_default();
    if project.name.is_some() {
        console.print(format!("{settings_file}\t{}\n", console.out.say(&Remark::Settings)))?;
    }
    let Walk { inputs, left_out, failures } = request.walk(inputs);
    for error in failures {
        status = console.complain(&Problem::Unlisted(error).into());
    }
    let mut show = |name: &str, outcome: InputOutcome, sections: &str| {
        let said = match &outcome {
            InputOutcome::Readable(shape) => shape.name().to_owned(),
            InputOutcome::PassedOver(why) => console.out.say(&Remark::PassedOver(*why)),
            InputOutcome::Unread(problem) | InputOutcome::Failed(problem) => console.out.say(&Remark::NotRead(problem)),
        };
        if matches!(outcome, InputOutcome::Failed(_)) {
            status = Status::Failed;
        }
        console.print(format!("{}\t{said}{sections}\n", console.out.safe(name))).map(drop)
    };
    for input in &inputs {
        let settings = &request.settings_of(input)?;
        let sections = project.sections_of(input.known_path());
        let sections: &String = &sections.map(|section| format!("\t{settings_file}:{}", section.line)).collect();
        match Contents::of(input) {
            Ok(mut contents) => (0..contents.len()).try_for_each(|index| {
                let mut handle = contents.get(index);
                let outcome = survey(&mut handle, settings);
                show(&handle.name, outcome, sections)
            })?,
            Err(problem) => show(&input.name(), InputOutcome::of(problem, &input.name()), sections)?,
        }
    }
    left_out.into_iter().try_for_each(|(name, why)| show(&name, InputOutcome::PassedOver(why), ""))?;
    Ok(status)
}
