//! The plan of one input file.

use crate::edge_cases::EdgeCase;
use crate::generate::Generator;
use crate::request::{Request, max_cases, max_cells};
use crate::rules::{counts, regions};
use crate::size::Size;
use rescue::{Case, Format, NO_LIMIT, breach};

/// The most states in an input of several maps.
const BATCH_STATES: u64 = 1_000_000;
/// The most cases in an ordinary input. Only a few scenarios have more.
pub const BATCH_CASES: usize = 10_000;
/// A map of more cells takes a while to run and to shrink.
#[cfg(unix)]
const SMALL_CELLS: u64 = 10_000;

/// How each part of a scenario is made: this many cases from one request.
#[derive(Clone)]
pub enum Part {
    Fresh(Request, usize),
    /// One case, written this many times.
    Repeated(Request, usize),
    /// The first case again, which came from this request.
    FirstAgain(Request),
    /// One map with T one below its distance, at it, or one above.
    Offset(Request, i64),
    /// This many cases, each edited into an edge case.
    Edited(Request, usize, EdgeCase),
}

#[derive(Clone)]
pub struct Scenario {
    pub name: String,
    /// The family, or else the topic.
    #[cfg_attr(not(unix), allow(dead_code, reason = "only stress reads it"))]
    pub group: &'static str,
    parts: Vec<Part>,
}

impl Scenario {
    pub(super) fn new(name: String, group: &'static str, parts: Vec<Part>) -> Scenario {
        Scenario { name, group, parts }
    }

    /// As many maps of `request` as one input holds, up to `most`.
    pub fn batch(format: &Format, name: String, request: Request, most: usize) -> Scenario {
        let (group, count) = (
            request.family.map_or("mixed", |family| family.name),
            batch_size(format, request.largest(), most),
        );
        Scenario::new(name, group, vec![Part::Fresh(request, count)])
    }

    /// A copy whose name ends in `number`.
    pub fn numbered(&self, number: usize) -> Scenario {
        Scenario { name: format!("{}-{number:02}", self.name), ..self.clone() }
    }

    /// Each part's request, and its number of cases.
    fn requests(&self) -> impl Iterator<Item = (&Request, usize)> {
        self.parts.iter().map(|part| match part {
            Part::Fresh(request, count)
            | Part::Repeated(request, count)
            | Part::Edited(request, count, _) => (request, *count),
            Part::Offset(request, _) | Part::FirstAgain(request) => (request, 1),
        })
    }

    pub fn case_count(&self) -> usize {
        self.requests().map(|(_, count)| count).sum()
    }

    #[cfg(unix)]
    pub(super) fn is_edge_case(&self) -> bool {
        matches!(self.parts[..], [Part::Edited(..)])
    }

    #[cfg(unix)]
    pub fn has_large_map(&self) -> bool {
        self.requests().any(|(request, _)| request.largest().cells() > SMALL_CELLS)
    }

    /// Whether the format has room for it.
    pub fn fits(&self, format: &Format) -> bool {
        let total = |of: &dyn Fn(Size) -> u64| {
            let parts =
                self.requests().map(|(request, count)| of(request.largest()).saturating_mul(count as u64));
            parts.fold(0, u64::saturating_add)
        };
        self.requests().all(|(request, _)| request.check(format).is_ok())
            && self.case_count() as u64 <= max_cases(format)
            && total(&Size::cells) <= max_cells(format)
            && (self.case_count() == 1 || total(&|size| size.states(format)) <= BATCH_STATES)
    }

    /// Stops at a case that cannot be made, so there may be none.
    pub fn cases(&self, generator: &mut Generator) -> Vec<Case> {
        let mut cases = Vec::new();
        self.parts.iter().try_for_each(|part| part.add_cases(generator, &mut cases));
        cases
    }
}

impl Part {
    fn add_cases(&self, generator: &mut Generator, cases: &mut Vec<Case>) -> Option<()> {
        match self {
            Part::Fresh(request, count) => {
                for _ in 0..*count {
                    cases.push(generator.case(request)?);
                }
            }
            Part::Repeated(request, count) => {
                cases.extend(std::iter::repeat_n(generator.case(request)?, *count))
            }
            Part::Edited(request, count, edge_case) => {
                for _ in 0..*count {
                    cases.push(edited(generator, request, edge_case)?);
                }
            }
            Part::FirstAgain(_) => cases.push(cases[0].clone()),
            Part::Offset(request, offset) => {
                let (case, limits) = (generator.case(request)?, generator.format.bounds().limits());
                let distance = generator.solver.distance(case.query().unlimited());
                let limit = distance.map_or(NO_LIMIT, |steps| steps as i64 + offset);
                cases.push(Case { limit: limit.clamp(*limits.start(), *limits.end()), ..case });
            }
        }
        Some(())
    }
}

fn edited(generator: &mut Generator, request: &Request, edge_case: &EdgeCase) -> Option<Case> {
    let ordinary = generator.case(request)?;
    let edited = generator.edit(request, ordinary.clone(), |editor| {
        (edge_case.edit)(editor);
        regions::cut(editor);
        counts::fit(editor);
    });
    Some(if breach(generator.format, &edited, &mut generator.solver).is_none() { edited } else { ordinary })
}

/// As many maps of this size as one ordinary input holds, up to `most`.
pub fn batch_size(format: &Format, size: Size, most: usize) -> usize {
    let room = (BATCH_STATES / size.states(format)).min(max_cells(format) / size.cells());
    room.clamp(1, max_cases(format).min(most as u64)) as usize
}
