//! Small random maps, each run alone, and sorted by how the program does on them.

use crate::generate::Generator;
use crate::stress::reproducer::{Halt, Reproducer};
use crate::stress::setup::Setup;
use rescue::Case;

const SIDE: usize = 7;
const MOST_TRIES: usize = 60;
/// So many failures say as much as more would.
const ENOUGH: usize = 8;

pub struct Samples {
    /// The case of the report, if it is one alone.
    pub shrunk: Option<Case>,
    pub failing: Vec<Case>,
    pub passing: Vec<Case>,
}

impl Samples {
    pub fn try_out(reproducer: &mut Reproducer) -> Result<Samples, Halt> {
        let shrunk = (reproducer.best.cases.len() == 1).then(|| reproducer.best.cases[0].clone());
        let mut samples = Samples { shrunk, failing: Vec::new(), passing: Vec::new() };
        for case in small_cases(reproducer.setup).take(MOST_TRIES) {
            match reproducer.run(std::slice::from_ref(&case))?.verdict {
                None => samples.passing.push(case),
                Some(_) => samples.failing.push(case),
            }
            if samples.failing.len() == ENOUGH {
                break;
            }
        }
        samples.passing.truncate(ENOUGH);
        Ok(samples)
    }

    /// Every case that fails alone, the report's first.
    pub fn all_failing(&self) -> impl Iterator<Item = &Case> {
        self.shrunk.iter().chain(&self.failing)
    }
}

pub fn small_cases(setup: &Setup) -> impl Iterator<Item = Case> {
    let request = setup.bounds.up_to(SIDE.max(setup.bounds.smallest() + 2));
    let mut generator = Generator::new(&setup.format, setup.seed);
    std::iter::repeat_with(move || generator.case(&request))
}
