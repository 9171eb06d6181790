/// How often something was met in an input, and where first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    count: u64,
    first_line: Option<u64>,
}

impl Tally {
    /// How often.
    pub fn count(self) -> u64 {
        self.count
    }

    /// The first line, from 1.
    pub fn first_line(self) -> Option<u64> {
        self.first_line
    }

    pub(super) fn add(&mut self, line: u64) {
        *self += Tally { count: 1, first_line: Some(line) };
    }
}

impl std::ops::AddAssign for Tally {
    fn add_assign(&mut self, later: Tally) {
        *self = Tally { count: self.count + later.count, first_line: self.first_line.or(later.first_line) };
    }
}
