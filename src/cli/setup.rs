//! The flags on top of the settings file: what holds for each input.

use std::path::PathBuf;

use super::input::Input;
use super::problem::{Problem, Usage};
use super::project::{Project, Unusable};
use super::reading::Reading;
use super::status::Stop;
use crate::records::Settings;

#[derive(Default)]
pub(super) struct Setup {
    pub(super) project: Project,
    flags: Reading,
}

impl Setup {
    pub(super) fn new(settings_file: Option<PathBuf>, flags: Reading) -> Result<Setup, Stop> {
        let project = match settings_file {
            None => Project::default(),
            Some(path) => Project::read(&path).map_err(|unusable| match unusable {
                Unusable::Unread(failure) => Stop::Because(Problem::File(failure).about(&path.display().to_string())),
                Unusable::Mistake(mistake) => Stop::because(Problem::Settings(mistake)),
            })?,
        };
        Ok(Setup { project, flags })
    }

    /// `asked` is what the flags say alone. The settings file goes beneath them.
    pub(super) fn settings_of(&self, input: &Input, asked: &Settings) -> Result<Settings, Usage> {
        let mut settings = asked.clone();
        for layer in self.project.layers_of(input.known_path()) {
            // A FEN among the arguments is no file of the project.
            settings =
                layer.judge(if input.is_text() { settings } else { layer.locate(settings) }).map_err(Usage::Rules)?;
        }
        settings.options.check_moves |= asked.options.check_moves;
        self.flags.judge(self.flags.locate(settings)).map_err(Usage::Rules)
    }

    /// The same for an input whose positions are only compared.
    pub(super) fn compared(&self, input: &Input, asked: &Settings) -> Result<Settings, Usage> {
        self.settings_of(input, asked).map(Settings::for_comparing)
    }

    /// For the references of a filter. `--from` and `--column` describe the inputs, and a reference is often of another shape.
    pub(super) fn of_references(&self) -> Setup {
        Setup { project: self.project.clone(), flags: Reading { from: None, column: None, ..self.flags.clone() } }
    }

    /// Whether text of `input` that was not read is to fail the run.
    pub(super) fn denies_unread(&self, input: &Input) -> bool {
        let layers = self.project.layers_of(input.known_path()).chain([&self.flags]);
        layers.filter_map(Reading::denies_unread).last().unwrap_or(false)
    }
}
