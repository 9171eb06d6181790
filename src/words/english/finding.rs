//! The values whose English stands beside the code that finds them.

use crate::check::{Reading, SelectRulesError};
use crate::rules::hint::{Alteration, Cause};
use crate::rules::{About, Diagnostic, Related, Rule, Wording};
use crate::semantic::Contrast;
use crate::words::English;

impl English<Wording> for Diagnostic {
    fn english(&self) -> Wording {
        self.wording()
    }
}

impl English<About> for Rule {
    fn english(&self) -> About {
        About { summary: self.summary(), explanation: self.explanation(), fix: self.entry().fix }
    }
}

impl English for Related {
    fn english(&self) -> String {
        self.message()
    }
}

impl English for Cause {
    fn english(&self) -> String {
        self.message().to_owned()
    }
}

macro_rules! as_displayed {
    ($($type:ty),*) => {$(
        impl English for $type {
            fn english(&self) -> String {
                self.to_string()
            }
        }
    )*};
}

as_displayed!(Alteration, Contrast, Reading, SelectRulesError);
