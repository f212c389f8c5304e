//! The command `show`: finds the case to draw, and prints or saves its pictures.

use super::console::{print, tell, wants_colour};
use super::dispatch::format_of;
use super::failure::Failure;
use super::files;
use super::hinted::Hinted;
use super::save::Destination;
use crate::map::query::Case;
use crate::problem::args::Args;
use crate::problem::format::Format;
use crate::read::error::Error;
use crate::read::reader::Reader;
use crate::text::{counted, quote};
use crate::tools::check::checker::Checker;
use crate::tools::show::viewport::{Crop, Viewport};
use crate::tools::show::{pictures, svg, text};
use std::ffi::{OsStr, OsString};
use std::io::{self, Read};

pub const FLAGS: &[&str] = &["--case", "--crop", "--svg"];

pub const HELP: &str = "\
Draws a case in its own symbols, with a best route and the distances, or with its regions.

Usage: rescue show [INPUT [OUTPUT]] [--case K] [--crop R,C,ROWS,COLS] [--svg OUT] [FORMAT FLAGS]

With a program's OUTPUT, it draws the first case that `rescue check` rejects: the right answer
beside the printed route, whose first bad step is marked [X]. One of the files may be - for stdin.

  --case K               the case to draw without OUTPUT, from 1 [1]
  --crop R,C,ROWS,COLS   draw only ROWS x COLS cells, from row R and column C on
  --svg OUT              write an animated SVG to OUT, or to stdout for -, instead of text

Text is scaled down beyond 60 columns or 200 rows. It has colours only on a terminal, and not if
NO_COLOR is set.

Example:
  ./my_solution < 1.in | rescue show --format cses-1193 1.in -

Exit codes: 0 drawn, 1 OUTPUT is rejected, bad input or an I/O error, 2 bad usage.
";

const REJECTED: u8 = 1;

pub fn show(mut args: Args) -> Result<u8, Failure> {
    let format = format_of(&mut args, 2)?.keeping_symbols();
    let (input, output) = (args.operands.first(), args.operands.get(1));
    let names: Vec<&OsStr> =
        [files::input_name(input)].into_iter().chain(output.map(AsRef::as_ref)).collect();
    let svg = args.get("--svg").map(|path| Destination::new("--svg", path, &args, &names)).transpose()?;
    let crop = args.get("--crop").map_or(Ok(Crop::WHOLE), |value| crop(value, format.layout().base()))?;
    let drawing = Drawing { format: &format, crop, svg };
    match (output, args.number("--case", 1, u64::MAX)?) {
        (Some(_), Some(_)) => Err(Failure::Usage("--case clashes with OUTPUT, which picks the case".into())),
        (Some(_), _) if names == ["-", "-"] => {
            Err(Failure::Usage("only one of the files can be stdin".into()))
        }
        (Some(output), None) => drawing.show_output(Hinted::open(input)?, output),
        (None, number) => {
            let (number, mut input) = (number.unwrap_or(1), Hinted::open(input)?);
            let case =
                read_case(&format, &mut input, number).map_err(|error| input.failure(&format, error))?;
            drawing.show_case(&case, number, None)
        }
    }
}

struct Drawing<'a> {
    format: &'a Format,
    crop: Crop,
    svg: Option<Destination<'a>>,
}

impl Drawing<'_> {
    /// Both files are held in memory, since either may be a pipe and each is read twice.
    fn show_output(&self, mut source: Hinted, output: &OsString) -> Result<u8, Failure> {
        let mut checker = Checker::new(self.format)?;
        let (input, output) = (read_all(&mut source)?, read_all(files::open(Some(output))?)?);
        let [verdict] =
            checker.check(&input[..], [&output[..]]).map_err(|error| source.failure(self.format, error))?;
        let case = |number| read_case(&self.format.for_tests(), &input[..], number);
        match verdict {
            Ok(cases) => {
                self.say(&format!("accepted: {}", counted(cases, "case")))?;
                if cases == 0 { Ok(0) } else { self.show_case(&case(1)?, 1, None) }
            }
            Err(rejection) => {
                self.say(&format!("wrong answer: {rejection}"))?;
                if let Some((number, _)) = rejection.case {
                    self.show_case(&case(number)?, number, Some(&output[rejection.offset as usize..]))?;
                }
                Ok(REJECTED)
            }
        }
    }

    /// `output` begins with a program's answer to `case`.
    fn show_case(&self, case: &Case, number: u64, output: Option<&[u8]>) -> Result<u8, Failure> {
        let (grid, crop) = (&case.grid, self.crop.clone());
        let size = match grid.layers() {
            1 => format!("{} x {}", grid.rows(), grid.cols()),
            layers => format!("{layers} layers of {} x {}", grid.rows(), grid.cols()),
        };
        if grid.cell_count() > 0 && (crop.0.start >= grid.rows() || crop.1.start >= grid.cols()) {
            return Err(Failure::Other(format!("--crop begins outside case {number}, which is {size}")));
        }
        let viewport = match self.svg {
            Some(_) => Viewport::new(grid, crop, svg::MAX_PIXELS),
            None => Viewport::for_text(grid, crop, if output.is_some() { 2 } else { 1 }),
        };
        let mut pictures = pictures(self.format, case, viewport, output);
        if output.is_none() {
            pictures[0].title.insert_str(0, &format!("case {number}, {size}, "));
        }
        let Some(file) = &self.svg else { return print(&text::page(&pictures, wants_colour())) };
        file.save(|file| file.write_all(svg::document(&pictures).as_bytes()))?;
        Ok(0)
    }

    /// An SVG may go to stdout, so its verdict goes to stderr.
    fn say(&self, verdict: &str) -> Result<u8, Failure> {
        if self.svg.is_some() { Ok(tell(verdict, 0)) } else { print(&format!("{verdict}\n\n")) }
    }
}

fn crop(value: &OsStr, base: usize) -> Result<Crop, Failure> {
    let numbers: Option<Vec<usize>> =
        value.to_string_lossy().split(',').map(|word| word.trim().parse().ok()).collect();
    let range = |first: usize, count: usize| first - base..(first - base).saturating_add(count);
    match numbers.as_deref() {
        Some(&[row, col, rows, cols]) if row.min(col) >= base && rows.min(cols) > 0 => {
            Ok(Crop(range(row, rows), range(col, cols)))
        }
        _ => Err(Failure::Usage(format!(
            "--crop takes R,C,ROWS,COLS, with R and C from {base} and sizes from 1, not {}",
            quote(value.as_encoded_bytes())
        ))),
    }
}

fn read_case(format: &Format, input: impl Read, number: u64) -> Result<Case, Error> {
    let (mut reader, mut case) = (Reader::new(format, input), Case::default());
    while reader.case_number() < number {
        if !reader.read(&mut case)? {
            let cases = counted(reader.case_number(), "case");
            return Err(io::Error::other(format!("there is no case {number}: the input has {cases}")).into());
        }
    }
    Ok(case)
}

fn read_all(mut stream: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    stream.read_to_end(&mut bytes).map(|_| bytes)
}
