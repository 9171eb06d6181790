//! The positions of `--in` and `--not-in`. A reference is read whole or not at all, since a position that is left out of
//! it would slip through the filter.

use std::path::{Path, PathBuf};

use super::input::{Contents, Handle, Input, InputOutcome, LeftOut, Reach, Reserved, Walk, survey};
use super::problem::{Complaint, Consequence, Problem, Use};
use super::progress;
use super::project::Patterns;
use super::setup::Setup;
use super::status::Stop;
use super::work::{FileAccount, of_passed_over_files, of_reference};
use crate::records::{Filter, PositionSet, Settings, Task};
use crate::report::Style;
use crate::semantic::By;

pub(super) struct References {
    /// What a reference may not be.
    pub(super) outputs: Reserved,
    /// What an input may not be.
    pub(super) reserved: Reserved,
    pub(super) in_place: bool,
    pub(super) setup: Setup,
    /// What the flags say.
    pub(super) settings: Settings,
    /// What was passed over, for standard error.
    pub(super) said: String,
    pub(super) style: Style,
}

impl References {
    /// All positions of `paths`, if there are any paths.
    pub(super) fn read(&mut self, paths: &[PathBuf]) -> Result<Option<PositionSet>, Stop> {
        let named = paths
            .iter()
            .map(|path| if path == Path::new("-") { Input::Stdin(None) } else { Input::Named(path.clone()) });
        let mut walk = Walk::of(named.collect(), Reach::AllFilesAndLinks, &Patterns::default());
        self.outputs.keep_out(&mut walk)?;
        if self.in_place {
            walk.inputs.iter().filter_map(Input::path).for_each(|path| self.reserved.add(path, Use::Reference));
        }
        let set = self
            .positions_of(walk)
            .map_err(|complaint| Stop::Because(complaint.so(Consequence::NothingWasFiltered)))?;
        if set.is_empty() && !paths.is_empty() {
            return Err(Stop::because(Problem::NoFenInReference));
        }
        Ok((!paths.is_empty()).then_some(set))
    }

    fn positions_of(&mut self, Walk { inputs, left_out, failures }: Walk) -> Result<PositionSet, Complaint> {
        if let Some(error) = failures.into_iter().next() {
            return Err(Problem::Unlisted(error).into());
        } else if let Some((name, _)) = left_out.iter().find(|(_, why)| *why == LeftOut::Linked) {
            return Err(Problem::SpecialFile.about(name));
        }
        let (mut set, mut files) = (PositionSet::by(self.settings.sameness(By::Position)), FileAccount::default());
        for input in &inputs {
            let name = input.name();
            let mut contents = match Contents::of(input) {
                Ok(contents) => contents,
                Err(problem) if input.is_named() => return Err(problem.about(&name)),
                Err(problem) => match InputOutcome::of(problem, &name) {
                    InputOutcome::Unread(problem) | InputOutcome::Failed(problem) => return Err(problem.about(&name)),
                    InputOutcome::PassedOver(why) => {
                        files.pass_over(why);
                        continue;
                    }
                    InputOutcome::Readable(_) => continue,
                },
            };
            for index in 0..contents.len() {
                let mut handle = contents.get(index);
                let left_out = self.add(&mut set, &mut handle).map_err(|problem| problem.about(&handle.name))?;
                left_out.into_iter().for_each(|why| files.pass_over(why));
            }
        }
        self.said += &of_passed_over_files(self.style, &files);
        Ok(set)
    }

    /// Gives the rule by which the file is passed over, if it is.
    fn add(&mut self, set: &mut PositionSet, handle: &mut Handle<'_>) -> Result<Option<LeftOut>, Problem> {
        let settings = &self.setup.compared(handle.input, &self.settings)?;
        if !handle.is_named() {
            match survey(handle, settings) {
                InputOutcome::Unread(problem) | InputOutcome::Failed(problem) => return Err(problem),
                // Moves lead to positions, and reading them says why those are not known.
                InputOutcome::Readable(_) | InputOutcome::PassedOver(LeftOut::OnlyMoves) => {}
                InputOutcome::PassedOver(why) => return Ok(Some(why)),
            }
        }
        let blocks = handle.open(settings, &progress::bar(false))?.blocks;
        let summary = set.read_blocks(blocks, settings)?;
        self.said +=
            &of_reference(self.style, &handle.name, &summary, Task::Filter(Filter::new().not_in(set)), settings);
        Ok(None)
    }
}
