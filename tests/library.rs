//! The library's writer, pictures and validator, on arguments that no command would give them.

mod common;

use common::*;
use rescue::{Case, CaseWriter, Cell, Grid, Move, Outline, Picture, Reader, Route, Solver, ValidateError};
use std::io::{self, ErrorKind, Read};

#[test]
fn a_case_is_refused_or_reads_back_as_it_was() {
    let formats: [&[&str]; 6] = [
        &[],
        &["--goal", ""],
        &["--header", "rows cols r1 c1"],
        &["--format", "matrix"],
        &["--format", "matrix", "--limit", "3"],
        &["--format", "luogu-p1746"],
    ];
    let cells: Vec<Cell> = (0..9).map(|place| Cell::new(place / 3, place % 3)).collect();
    for format in formats.map(format) {
        let mut written = 0;
        for (rows, cols, limit) in
            [(0, 0, 3), (2, 3, 3), (2, 2, 3), (2, 2, rescue::NO_LIMIT), (1, 2, rescue::NO_LIMIT)]
        {
            for (&start, &goal) in cells.iter().flat_map(|start| cells.iter().map(move |goal| (start, goal)))
            {
                let grid = Grid::from_fn(rows, cols, |cell| cell != Cell::new(1, 0));
                let (case, mut read) = (Case { limit, ..Case::new(grid, start, goal) }, Case::default());
                let mut streamer = CaseWriter::new(&format, 1, io::sink());
                let streamed =
                    streamer.write_with(Outline::of(&case), |first, open| case.grid.read_row(first, open));
                let mut writer = CaseWriter::new(&format, 1, Vec::new());
                if let Err(error) = writer.write(&case) {
                    assert_eq!([error.kind(), streamed.unwrap_err().kind()], [ErrorKind::InvalidInput; 2]);
                    continue;
                }
                assert!(Reader::new(&format, &writer.finish().unwrap()[..]).read(&mut read).unwrap());
                assert_eq!(Outline::of(&read), Outline::of(&case));
                assert!(cells.iter().all(|&cell| read.grid.is_open(cell) == case.grid.is_open(cell)));
                written += 1;
            }
        }
        assert!(written >= 2, "{format:?}");
    }
}

#[test]
fn a_file_holds_as_many_cases_as_it_says() {
    let case = Case::new(Grid::from_fn(1, 2, |_| true), Cell::new(0, 0), Cell::new(0, 1));
    let is_written = |framing: &str, announced: u64, given: usize| {
        let format = format(&["--framing", framing]);
        let mut writer = CaseWriter::new(&format, announced, io::sink());
        (0..given).try_for_each(|_| writer.write(&case)).and_then(|()| writer.finish()).is_ok()
    };
    assert_eq!([1, 2, 3].map(|given| is_written("count", 2, given)), [false, true, false]);
    assert_eq!([1, 2].map(|given| is_written("one", 1, given)), [true, false]);
}

#[test]
fn any_case_can_be_drawn_in_any_number_of_pixels() {
    let ends = [Cell::new(0, 0), Cell::new(0, 9), Cell::new(99, 0), Cell::new(usize::MAX, usize::MAX)];
    for (rows, cols) in [(0, 0), (3, 0), (0, 3), (1, 1), (5, 9), (40, 2)] {
        for (most, end) in (0..10).flat_map(|most| ends.map(|end| (most, end))) {
            let case = Case::new(Grid::from_fn(rows, cols, |_| true), end, end);
            let mut picture = Picture::new(&case, most);
            picture.add_waves(&case, &mut Solver::new());
            picture.add_route(&case, Route::new(end, &[Move::Down]));
            let lines = picture.lines(false);
            assert!(lines.len() <= most.max(1) + 1, "{lines:?}");
            assert_eq!(lines.concat().contains(['S', 'X']), case.grid.contains(end), "{lines:?}");
            assert!(picture.svg().ends_with("</svg>\n"));
        }
    }
}

struct Broken;

impl Read for Broken {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(io::Error::other("the disk broke"))
    }
}

#[test]
fn a_failed_read_is_no_invalid_file_wherever_it_falls() {
    let (format, input) = (format(&[]), b"2\n1 2 1\nSP\n2 2 9\nS.\n*P\n");
    for length in 0..=input.len() {
        let outcome = rescue::validate(&format, input[..length].chain(Broken));
        assert!(
            matches!(&outcome, Err(ValidateError::Io(error)) if error.to_string() == "the disk broke"),
            "{length}: {outcome:?}"
        );
    }
    assert!(matches!(rescue::validate(&format, &input[..9]), Err(ValidateError::Invalid(_))));
}
