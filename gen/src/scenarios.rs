//! Inputs that are each aimed at some mistake. `suite` writes them, and `stress` runs them.

use crate::bounds::Bounds;
use crate::families::{HTREE, MIXED, OPEN, SEALED, SEALED_ROOM, SNAKE_TO_ROOM};
use crate::generate::Generator;
use crate::request::{Deadline, Request, max_cases, max_cells};
use crate::size::Size;
use rescue::{Case, Format, NO_LIMIT};

/// The most cells in an input of several maps.
const BATCH_CELLS: u64 = 1_000_000;
/// The most cases in an ordinary input. Only a few scenarios have more.
pub const BATCH_CASES: usize = 10_000;
/// Enough to show work per case that does not shrink with the map.
const MANY_CASES: usize = 200_000;

/// How each part of a scenario is made: this many cases from one request.
#[derive(Clone)]
enum Part {
    Fresh(Request, usize),
    /// One case, written this many times.
    Repeated(Request, usize),
    /// The first case again, which came from this request.
    Encore(Request),
    /// One map with T one below its distance, at it, or one above.
    Offset(Request, i64),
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
    /// As many maps of `request` as one input holds, up to `most`.
    pub fn batch(format: &Format, name: String, request: Request, most: usize) -> Scenario {
        let room = (BATCH_CELLS.min(max_cells(format)) / request.most_cells()).max(1) as usize;
        let (group, count) = (request.family.map_or("mixed", |family| family.name), most.min(room));
        Scenario {
            name,
            group,
            parts: vec![Part::Fresh(request, max_cases(format).min(count as u64) as usize)],
        }
    }

    /// More of the same, under another name.
    pub fn numbered(&self, number: usize) -> Scenario {
        Scenario { name: format!("{}-{number:02}", self.name), ..self.clone() }
    }

    /// Each part's request, and its number of cases.
    fn requests(&self) -> impl Iterator<Item = (&Request, usize)> {
        self.parts.iter().map(|part| match part {
            Part::Fresh(request, count) | Part::Repeated(request, count) => (request, *count),
            Part::Offset(request, _) | Part::Encore(request) => (request, 1),
        })
    }

    pub fn case_count(&self) -> usize {
        self.requests().map(|(_, count)| count).sum()
    }

    /// Whether the format has room for it.
    pub fn fits(&self, format: &Format) -> bool {
        let cells = self.requests().map(|(request, count)| count as u64 * request.most_cells());
        self.requests().all(|(request, _)| request.check(format).is_ok())
            && self.case_count() as u64 <= max_cases(format)
            && (self.case_count() == 1 || cells.sum::<u64>() <= BATCH_CELLS.min(max_cells(format)))
    }

    pub fn cases(&self, generator: &mut Generator) -> Vec<Case> {
        let mut cases: Vec<Case> = Vec::new();
        for part in &self.parts {
            match part {
                Part::Fresh(request, count) => cases.extend((0..*count).map(|_| generator.case(request))),
                Part::Repeated(request, count) => {
                    cases.extend(std::iter::repeat_n(generator.case(request), *count))
                }
                Part::Encore(_) => cases.push(cases[0].clone()),
                Part::Offset(request, offset) => {
                    let (case, bounds) = (generator.case(request), generator.format.bounds());
                    let limit = generator
                        .solver
                        .distance(case.query().unlimited())
                        .map_or(NO_LIMIT, |steps| steps as i64 + offset);
                    cases.push(Case {
                        limit: limit.clamp(*bounds.limits().start(), *bounds.limits().end()),
                        ..case
                    });
                }
            }
        }
        cases
    }
}

/// Those that fit the format, roughly from the cheapest to the dearest. Small random maps come first.
pub fn all(format: &Format, bounds: Bounds) -> Vec<Scenario> {
    let mut all = sizes(format, bounds);
    all.extend(left_over_state(format, bounds));
    all.extend(each_family(format, bounds));
    all.retain(|scenario| scenario.fits(format));
    all.sort_by_key(|scenario| scenario.case_count() > BATCH_CASES);
    all
}

fn sizes(format: &Format, bounds: Bounds) -> Vec<Scenario> {
    let Bounds { rows, cols, .. } = bounds;
    let batch =
        |name: &str, request: Request, count: usize| Scenario::batch(format, name.into(), request, count);
    let sized = |rows: usize, cols: usize| bounds.sized(rows, cols);
    let mut all = vec![
        batch("tight-small", bounds.up_to(8), 3000),
        batch("tight-medium", bounds.up_to(40), 300),
        batch("size-smallest", sized(rows.least, cols.least), 50),
        batch("size-wide", sized(rows.least, cols.most), 20),
        batch("size-tall", sized(rows.most, cols.least), 20),
        batch("size-oblong-wide", sized(rows.clamp(7), cols.clamp(19)), 50),
        batch("size-oblong-tall", sized(rows.clamp(19), cols.clamp(7)), 50),
        batch(
            "sealed-largest-limit",
            Request { family: Some(SEALED), deadline: Deadline::Loose, ..bounds.up_to(6) },
            50,
        ),
    ];
    for side in [31, 32, 33, 63, 64, 65, 127, 128, 129] {
        let [height, width] =
            [rows, cols].map(|span| if format.layout().is_square() { side } else { span.clamp(9) });
        let bites = Some(true);
        all.push(batch(&format!("width-{side}"), Request { bites, ..sized(height, side) }, 30));
        if [height, width] != [side; 2] {
            all.push(batch(&format!("height-{side}"), Request { bites, ..sized(side, width) }, 30));
        }
    }
    all
}

fn left_over_state(format: &Format, bounds: Bounds) -> Vec<Scenario> {
    let (rows, cols) = (bounds.rows.least, bounds.cols.least);
    let more = usize::from(!Size { layers: bounds.layers.least, rows, cols }.holds_ends(format, false));
    let must_grow_down = format.layout().is_square() || cols == bounds.cols.most;
    let filler = bounds.exactly(OPEN, rows + if must_grow_down { more } else { 0 }, cols + more);
    let room_side = bounds.smallest() + 5;
    let (room, once) = (bounds.square(OPEN, room_side), |request: &Request| Part::Fresh(request.clone(), 1));
    let near_ends = Request { bites: Some(false), ..room.clone() };
    let scenario = |name: &str, parts: Vec<Part>| Scenario { name: name.into(), group: "many cases", parts };
    let mut all = vec![
        scenario("state-same-twice", vec![once(&room), Part::Encore(room.clone())]),
        scenario(
            "state-found-then-failed",
            vec![once(&near_ends), once(&bounds.square(SEALED_ROOM, room_side))],
        ),
        scenario(
            "state-big-then-small",
            vec![once(&bounds.square(OPEN, 12)), Part::Fresh(bounds.up_to(5), 5)],
        ),
    ];
    // A stamp that skips zero wraps one case sooner.
    for period in [255, 256, 65_535, 65_536] {
        let parts = vec![once(&room), Part::Repeated(filler.clone(), period - 1), Part::Encore(room.clone())];
        all.push(scenario(&format!("state-stamp-{period}"), parts));
    }
    let many = Scenario::batch(
        format,
        "many-cases".into(),
        Request { family: None, deadline: Deadline::Tight, ..filler },
        MANY_CASES,
    );
    all.extend((max_cases(format) > 1).then_some(Scenario { group: "many cases", ..many }));
    all
}

fn each_family(format: &Format, bounds: Bounds) -> Vec<Scenario> {
    let largest = bounds.largest();
    // Sizes on the way, so that a slow program fails on a map that is quick to shrink.
    let steps = std::iter::successors(Some(24), |side| Some(side * 16));
    let is_on_the_way = |&side: &usize| bounds.nearest(side) != bounds.nearest(largest);
    let mut all = Vec::new();
    for side in steps.skip_while(|&side| side < bounds.smallest()).take_while(is_on_the_way).chain([largest])
    {
        let size = match bounds.nearest(side) {
            (rows, cols) if rows == cols => rows.to_string(),
            (rows, cols) => format!("{rows}x{cols}"),
        };
        for family in MIXED.into_iter().chain([SEALED_ROOM, SNAKE_TO_ROOM]) {
            let request = bounds.square(family, side);
            let mut parts = vec![(String::new(), Part::Fresh(request.clone(), 1))];
            if format.layout().states_limit() && !family.is_sealed && side == largest {
                parts.push(("-just-late".into(), Part::Offset(request.clone(), -1)));
                parts.push(("-just-in-time".into(), Part::Offset(request, 0)));
            }
            // A queue that overflows loses only some of the tips, so try several.
            if family.name == HTREE.name && side == largest {
                parts.extend(
                    (2..=5).map(|tip| (format!("-tip-{tip}"), Part::Fresh(bounds.square(family, side), 1))),
                );
            }
            let named = |(suffix, part): (String, Part)| Scenario {
                name: format!("{}-{size}{suffix}", family.name),
                group: family.name,
                parts: vec![part],
            };
            all.extend(parts.into_iter().map(named));
        }
    }
    all
}
