//! `check --show-files`: each file, a tab, and its shape or why it is not read.

use super::summary::Remark;
use crate::cli::input::{Contents, Input, InputOutcome, Walk, survey};
use crate::cli::problem::Problem;
use crate::cli::request::Request;
use crate::cli::status::{Status, Stop};

pub(in crate::cli) fn show_files(request: &Request<'_>, inputs: Vec<Input>) -> Result<Status, Stop> {
    let (Request { settings, console, .. }, mut status) = (request, Status::Clean);
    let Walk { inputs, left_out, failures } = Walk::of(inputs, request.reach());
    for error in failures {
        status = console.complain(&Problem::Unlisted(error).into());
    }
    let mut show = |name: &str, outcome: InputOutcome| {
        let said = match &outcome {
            InputOutcome::Readable(shape) => shape.name().to_owned(),
            InputOutcome::PassedOver(why) => console.out.say(&Remark::PassedOver(*why)),
            InputOutcome::Unread(problem) | InputOutcome::Failed(problem) => console.out.say(&Remark::NotRead(problem)),
        };
        if matches!(outcome, InputOutcome::Failed(_)) {
            status = Status::Failed;
        }
        console.print(format!("{}\t{said}\n", console.out.safe(name))).map(drop)
    };
    for input in &inputs {
        match Contents::of(input) {
            Ok(mut contents) => (0..contents.len()).try_for_each(|index| {
                let mut handle = contents.get(index);
                let outcome = survey(&mut handle, settings);
                show(&handle.name, outcome)
            })?,
            Err(problem) => show(&input.name(), InputOutcome::of(problem, &input.name()))?,
        }
    }
    left_out.into_iter().try_for_each(|(name, why)| show(&name, InputOutcome::PassedOver(why)))?;
    Ok(status)
}
