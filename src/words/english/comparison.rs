use crate::semantic::{By, Cause, Comparison, Relation};
use crate::words::English;

impl English for Relation {
    fn english(&self) -> String {
        match self {
            Relation::Identical => "identical".into(),
            Relation::SameRecord => "same record, spelled differently".into(),
            Relation::SamePosition => "same position with other counters".into(),
            Relation::SameBoardAndSide => "same board and side to move; no other field was compared".into(),
            Relation::SameBoard => "same board; no other field was compared".into(),
            Relation::Mirrored => "colour mirrors of each other".into(),
            Relation::Different => "different positions".into(),
            Relation::Unreadable => "not compared, since a FEN cannot be read with certainty".into(),
        }
    }
}

impl English for Comparison {
    fn english(&self) -> String {
        match self.relation() {
            Relation::Identical if self.differs_in_packaging => {
                "same FEN, with other spaces, quotes or text around it".into()
            }
            Relation::Mirrored if !self.differences().is_empty() => "colour mirrors with other counters".into(),
            Relation::Different if self.by == By::Board => "different boards".into(),
            relation => relation.english(),
        }
    }
}

impl English for Cause {
    fn english(&self) -> String {
        match self {
            Cause::TurnedRound => "one board is the other turned round".into(),
            Cause::RanksReversed => "one board is the other with its ranks reversed".into(),
            Cause::FilesReversed => "one board is the other with its files reversed".into(),
            Cause::ColorsSwapped => "one board is the other with the colours swapped".into(),
        }
    }
}
