//! Turns a request into cases that keep their format's bounds and promises.

use crate::Rng;
use crate::editor::Editor;
use crate::lazy_case::LazyCase;
use crate::palette::Palette;
use crate::request::{Deadline, Request};
use crate::rules::Pipeline;
use rand::{RngExt, SeedableRng};
use rescue::{Case, CaseWriter, Format, Question, Solver, Square, breach};
use std::io::{self, Write};
use std::ops::RangeInclusive;

/// A case is tried again until this many cells have been generated, but the number of tries stays in `TRIES`.
const RETRY_CELLS: u64 = 10_000_000;
const TRIES: RangeInclusive<u64> = 20..=200;

pub const NO_CASE: &str = "found no map that keeps --count, --max-region and --promise all together";

pub struct Generator<'a> {
    pub format: &'a Format,
    pub rng: Rng,
    pub solver: Solver,
    palette: Palette,
}

impl<'a> Generator<'a> {
    pub fn new(format: &'a Format, seed: u64) -> Generator<'a> {
        Generator {
            format,
            rng: Rng::seed_from_u64(seed),
            solver: Solver::new(),
            palette: Palette::of(format),
        }
    }

    /// `None` if no case was found that keeps every count, bound and promise at once.
    pub fn case(&mut self, request: &Request) -> Option<Case> {
        let (lazy_case, pipeline) = self.begin(request);
        self.finish(request, lazy_case, pipeline)
    }

    /// Writes a case. Its map is held in memory only if it has to be searched or edited.
    pub fn write(&mut self, request: &Request, writer: &mut CaseWriter<impl Write>) -> io::Result<()> {
        let (lazy_case, pipeline) = self.begin(request);
        let Some(limit) = self.fixed_limit(request).filter(|_| pipeline.is_empty()) else {
            let refusal = || io::Error::new(io::ErrorKind::InvalidInput, NO_CASE);
            return writer.write(&self.finish(request, lazy_case, pipeline).ok_or_else(refusal)?);
        };
        if lazy_case.has_only_walls() {
            return writer.write_with(lazy_case.outline(limit), |first, open| lazy_case.fill(first, open));
        }
        let mut open = Vec::new();
        writer.write_squares(lazy_case.outline(limit), |first, squares| {
            open.resize(squares.len(), false);
            lazy_case.fill(first, &mut open);
            for (square, &is_open) in squares.iter_mut().zip(&open) {
                *square = if is_open { Square::OPEN } else { Square::Wall };
            }
            lazy_case.marks_along(first, open.len()).for_each(|(offset, square)| squares[offset] = square);
        })
    }

    /// Applies `edit` to `case`, and then sets the limit that `request` asks for.
    pub fn edit(&mut self, request: &Request, case: Case, edit: impl FnOnce(&mut Editor)) -> Case {
        let Generator { format, rng, solver, palette } = self;
        let mut editor = Editor { case, format, palette, rng, solver };
        edit(&mut editor);
        let case = editor.case;
        Case { limit: self.fixed_limit(request).unwrap_or_else(|| self.tight_limit(&case)), ..case }
    }

    fn begin(&mut self, request: &Request) -> (LazyCase, Pipeline) {
        let lazy_case = LazyCase::random(self.format, &self.palette, request, &mut self.rng);
        let pipeline = Pipeline::new(self.format, &self.palette, &lazy_case, &mut self.rng);
        (lazy_case, pipeline)
    }

    /// Begins again with a new map while the case fails its check.
    fn finish(&mut self, request: &Request, mut lazy_case: LazyCase, mut pipeline: Pipeline) -> Option<Case> {
        for _ in 0..(RETRY_CELLS / request.largest().cells()).clamp(*TRIES.start(), *TRIES.end()) {
            let case = self.edit(request, lazy_case.into_case(), |editor| pipeline.apply(editor));
            if !pipeline.may_fail || breach(self.format, &case, &mut self.solver).is_none() {
                return Some(case);
            }
            (lazy_case, pipeline) = self.begin(request);
        }
        None
    }

    /// The limit, unless it depends on the map.
    fn fixed_limit(&self, request: &Request) -> Option<i64> {
        self.format.layout().fixed_limit().or(match request.deadline {
            Deadline::Fixed(stated) => Some(self.format.layout().limit_of(stated)),
            Deadline::Tight if self.format.question() != Question::Regions => None,
            _ => Some(*self.format.bounds().limits().end()),
        })
    }

    fn tight_limit(&mut self, case: &Case) -> i64 {
        let (least, most) = self.format.bounds().limits().into_inner();
        let limit = match steps_needed(self.format, case, &mut self.solver) {
            Some(steps) if !self.format.question().has_goal() && self.rng.random() => {
                self.rng.random_range(0..=steps)
            }
            Some(steps) => steps + self.rng.random_range(-1..=1),
            None if self.rng.random() => most,
            None => self.rng.random_range(0..=case.grid.rows() + case.grid.cols()) as i64,
        };
        limit.clamp(least, most)
    }
}

/// The smallest T that gives the same answer as any larger one: the distance to the goal, or to the farthest
/// cell. `None` if T makes no difference.
pub fn steps_needed(format: &Format, case: &Case, solver: &mut Solver) -> Option<i64> {
    let (query, mut steps) = (case.query().unlimited(), None);
    if format.question().has_goal() {
        steps = solver.distance(query);
    } else if format.question().has_start() {
        solver.spread(query, |_, distance| steps = Some(distance));
    }
    steps.map(|steps| steps as i64)
}

/// Writes `cases` as one file.
pub fn write_file(format: &Format, cases: &[Case], sink: impl Write) -> io::Result<()> {
    let mut writer = CaseWriter::new(format, cases.len() as u64, sink);
    cases.iter().try_for_each(|case| writer.write(case))?;
    writer.finish().map(drop)
}
