//! Judges a program's output. It solves the cases itself, and accepts any shortest route unless the
//! format demands one.

mod replay;
mod tokens;

use crate::{Accept, Answer, Question};
use crate::{Case, Error, Format, Move, Piece, Reader, Solver, UsageError};
use replay::Replay;
use std::fmt;
use std::io::{Read, Write};
use tokens::{Mismatch, Tokens};

/// The first thing wrong with an output.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rejection {
    /// Tokens are missing or too many, as opposed to different.
    pub malformed: bool,
    /// The case, from 1, and its line in the input. `None` for output after the last case.
    pub case: Option<(u64, u64)>,
    /// The bytes of output that came before this case's answer.
    pub offset: u64,
    /// What is wrong.
    pub reason: String,
}

impl fmt::Display for Rejection {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.case {
            Some((case, line)) => write!(out, "case {case} (input line {line}): {}", self.reason),
            None => write!(out, "after the last case: {}", self.reason),
        }
    }
}

/// Judges outputs in one format.
///
/// ```
/// let format = rescue::Format::from_flags(["--answer", "moves"])?;
/// let mut checker = rescue::Checker::new(&format)?;
/// let input = "1\n2 2 9\nS.\n.P\n".as_bytes();
/// let [good, bad] = checker.check(input, ["2 RD".as_bytes(), "2 RR".as_bytes()])?;
/// assert_eq!(good, Ok(1));
/// assert_eq!(bad.unwrap_err().reason, "step 2 leaves the map at row 0, column 2");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Checker<'a> {
    format: &'a Format,
    solver: Solver,
    /// Fixed text that is due before the next route.
    due: Vec<u8>,
    moves: Vec<Move>,
    first_route: Vec<Move>,
}

impl<'a> Checker<'a> {
    /// A checker for `format`.
    ///
    /// # Errors
    /// If its points cannot be read back, as with `{r}{c}`.
    pub fn new(format: &'a Format) -> Result<Checker<'a>, UsageError> {
        if !points_can_be_read(format) {
            let why = "--point cannot be read back: it needs {r} and {c}, and no digit may follow either";
            return Err(UsageError::new(why));
        }
        Ok(Checker {
            format,
            solver: Solver::new(),
            due: Vec::new(),
            moves: Vec::new(),
            first_route: Vec::new(),
        })
    }

    /// Judges each of `outputs` against `input`. An accepted one gets the number of cases.
    ///
    /// # Errors
    /// If the input is bad anywhere, or a stream fails.
    pub fn check<R: Read, const N: usize>(
        &mut self,
        input: impl Read,
        outputs: [R; N],
    ) -> Result<[Result<u64, Rejection>; N], Error> {
        let (format, mut case) = (self.format, Case::default());
        let wanted = match format.question() {
            Question::Route if format.wording().accept() != Accept::First => Question::Distance,
            wanted => wanted,
        };
        let mut reader = Reader::new(format, input).with_one_row_maps();
        let mut outputs = outputs.map(|output| (Tokens::new(format, output), None));
        while reader.read(&mut case)? {
            if outputs.iter().all(|output| output.1.is_some()) {
                continue;
            }

            let steps = match self.solver.answer(&case, wanted, format.wording().order()) {
                Answer::Failed => None,
                Answer::Distance(steps) => Some(steps),
                Answer::Route(route) => {
                    self.first_route = route.to_vec();
                    Some(route.steps())
                }
                _ => Some(0),
            };
            let number = reader.case_number();
            for (tokens, rejection) in outputs.iter_mut().filter(|output| output.1.is_none()) {
                let offset = tokens.scanner.offset();
                if let Err(Mismatch { malformed, reason }) = self.judge(tokens, &case, number, steps) {
                    *rejection = Some(Rejection {
                        malformed,
                        case: Some((number, reader.case_line())),
                        offset,
                        reason,
                    });
                }
            }
        }
        for (tokens, rejection) in &mut outputs {
            if rejection.is_none() && tokens.peek().is_some() {
                let (offset, reason) =
                    (tokens.scanner.offset(), tokens.unexpected("the end of the output", b"").reason);
                *rejection = Some(Rejection { malformed: true, case: None, offset, reason });
            }
            tokens.scanner.take_failure()?;
        }
        Ok(outputs.map(|(_, rejection)| rejection.map_or(Ok(reader.case_number()), Err)))
    }

    /// The route that `answer` prints for `case`, whatever its numbers say, up to and including its
    /// first bad step. Empty if it prints none.
    pub fn printed_route(&mut self, case: &Case, answer: &[u8]) -> &[Move] {
        let (format, tokens) = (self.format, &mut Tokens::new(self.format, answer));
        self.moves.clear();
        let _ = format.wording().found().iter().try_for_each(|piece| match piece {
            Piece::Text(text) => tokens.expect(text.as_bytes()),
            Piece::Moves | Piece::Path => {
                let _ = Replay { format, case, tokens, moves: &mut self.moves }.follow(piece, answer.len());
                Err(Mismatch::wrong(String::new()))
            }
            _ => tokens.number().map(drop),
        });
        &self.moves
    }

    fn judge<R: Read>(
        &mut self,
        tokens: &mut Tokens<R>,
        case: &Case,
        number: u64,
        steps: Option<usize>,
    ) -> Result<(), Mismatch> {
        let format = self.format;
        let template = if steps.is_some() { format.wording().found() } else { format.wording().failed() };
        let steps = steps.unwrap_or(0);
        let mut earlier_route: Option<Vec<Move>> = None;
        self.due.clear();
        for (place, piece) in template.iter().enumerate() {
            let _ = match piece {
                Piece::Text(text) => self.due.write_all(text.as_bytes()),
                Piece::Case => write!(self.due, "{number}"),
                Piece::Steps => write!(self.due, "{steps}"),
                Piece::Cells => write!(self.due, "{}", steps + 1),
                _ => {
                    tokens.expect(&self.due)?;
                    self.due.clear();
                    Replay { format, case, tokens, moves: &mut self.moves }.follow(piece, steps)?;
                    if format.wording().accept() == Accept::First {
                        same_route(&self.moves, &self.first_route, "the first route in the order demanded")?;
                    } else if let Some(earlier) = &earlier_route {
                        same_route(&self.moves, earlier, "the route printed before")?;
                    } else if template[place + 1..]
                        .iter()
                        .any(|piece| matches!(piece, Piece::Moves | Piece::Path))
                    {
                        earlier_route = Some(self.moves.clone());
                    }
                    Ok(())
                }
            };
        }
        tokens.expect(&self.due)
    }
}

fn same_route(printed: &[Move], due: &[Move], name: &str) -> Result<(), Mismatch> {
    match printed.iter().zip(due).position(|(printed, due)| printed != due) {
        Some(at) => Err(Mismatch::wrong(format!(
            "step {} goes {:?}, but {name} goes {:?}",
            at + 1,
            printed[at],
            due[at]
        ))),
        None => Ok(()),
    }
}

fn points_can_be_read(format: &Format) -> bool {
    let is_coordinate = |piece: &Piece| matches!(piece, Piece::Row | Piece::Col);
    let may_begin_with_digit = |piece: &Piece| match piece {
        Piece::Text(text) => text.starts_with(|first: char| first.is_ascii_digit()),
        _ => true,
    };
    let join = (!format.wording().join().is_empty()).then(|| Piece::Text(format.wording().join().into()));
    let two_points = [format.wording().point(), join.as_slice(), format.wording().point()].concat();
    let spell_out =
        |piece: &Piece| if *piece == Piece::Path { two_points.clone() } else { vec![piece.clone()] };
    let pieces: Vec<Piece> = format.wording().found().iter().flat_map(spell_out).collect();
    let is_complete =
        format.wording().point().contains(&Piece::Row) && format.wording().point().contains(&Piece::Col);
    (is_complete || !format.wording().found().contains(&Piece::Path))
        && !pieces.windows(2).any(|pair| is_coordinate(&pair[0]) && may_begin_with_digit(&pair[1]))
}
