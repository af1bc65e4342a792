//! Who does the searching, and how hard.

use qishe_engine::{Knowledge, Limits};
use qishe_rules::AnyLine;

use crate::Variation;

/// An outside engine's best lines at the end of a line, best first. None if it cannot be asked there.
pub type Adviser<'a> = &'a dyn Fn(&AnyLine) -> Vec<Variation>;

/// What every search of one study is given.
#[derive(Clone, Copy)]
pub struct Analyst<'a> {
    pub(crate) knowledge: &'a Knowledge,
    /// Polled during every search. It may block, to let other work run, since nodes bound a search.
    pub(crate) stop: &'a dyn Fn() -> bool,
    /// A review's searches get so many times their usual nodes.
    pub(crate) effort: u64,
    pub(crate) adviser: Option<Adviser<'a>>,
}

impl<'a> Analyst<'a> {
    const DEEP_EFFORT: u64 = 20;

    pub fn new(knowledge: &'a Knowledge, must_stop: &'a dyn Fn() -> bool) -> Analyst<'a> {
        Analyst { knowledge, stop: must_stop, effort: 1, adviser: None }
    }

    /// For a deep review, in which the `adviser` weighs whatever is not known exactly.
    pub fn deep(self, adviser: Option<Adviser<'a>>) -> Analyst<'a> {
        Analyst { effort: Analyst::DEEP_EFFORT, adviser, ..self }
    }

    pub(crate) fn trying_harder(self, times: u64) -> Analyst<'a> {
        Analyst { effort: self.effort * times.max(1), ..self }
    }

    /// For what only needs to be played out or glanced at.
    pub(crate) fn brief(self) -> Analyst<'a> {
        Analyst::new(self.knowledge, self.stop)
    }

    pub(crate) fn must_stop(self) -> bool {
        (self.stop)()
    }

    pub(crate) fn limits(self, nodes: u64) -> Limits<'a> {
        Limits { must_stop: self.stop, ..Limits::nodes(nodes) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_deep_review_stays_the_deeper_where_both_try_harder() {
        let knowledge = Knowledge::default();
        let quick = Analyst::new(&knowledge, &|| false);
        let efforts = [quick, quick.deep(None)].map(|it| it.trying_harder(40).effort);
        assert_eq!(efforts, [40, 800]);
    }
}
