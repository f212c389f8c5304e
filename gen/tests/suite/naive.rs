//! Answers and route counts by the plainest means, which share nothing with the library's search.

use crate::maze::{Maze, NEVER};
use rescue::{Case, Cell, DEFAULT_ORDER, Format, Move, Piece, Question};
use std::collections::VecDeque;

/// What a search finds out about one case.
#[derive(PartialEq)]
pub enum Outcome {
    Steps(Option<usize>),
    Table(Vec<Option<usize>>),
    Regions(Vec<usize>),
}

pub fn outcome(format: &Format, maze: &Maze) -> Outcome {
    match format.question() {
        Question::Table | Question::Reached => Outcome::Table(maze.table()),
        Question::Regions => Outcome::Regions(maze.regions()),
        _ => Outcome::Steps(maze.steps()),
    }
}

/// The route that a textbook search from the start finds, if it is within the limit.
fn route(case: &Case, order: [Move; 4]) -> Option<Vec<Move>> {
    let place = |cell: Cell| cell.row * case.grid.cols() + cell.col;
    let mut entered_by = vec![None; case.grid.rows() * case.grid.cols()];
    let mut queue = VecDeque::from([case.start]);
    while queue.front()? != &case.goal {
        let at = queue.pop_front()?;
        for towards in order {
            let next = at.step(towards);
            if case.grid.is_open(next) && entered_by[place(next)].is_none() {
                entered_by[place(next)] = Some(towards);
                queue.push_back(next);
            }
        }
    }
    let (mut moves, mut at) = (Vec::new(), case.goal);
    while at != case.start {
        let towards = entered_by[place(at)].unwrap();
        moves.push(towards);
        at = at.step(towards.reverse());
    }
    moves.reverse();
    (moves.len() as i64 <= case.limit).then_some(moves)
}

fn path(format: &Format, start: Cell, moves: &[Move]) -> String {
    let point = |cell: Cell| -> String {
        let spell = |piece: &Piece| match piece {
            Piece::Text(text) => text.clone(),
            Piece::Row => (cell.row + format.layout().base()).to_string(),
            _ => (cell.col + format.layout().base()).to_string(),
        };
        format.wording().point().iter().map(spell).collect()
    };
    let (mut text, mut at) = (point(start), start);
    for &towards in moves {
        at = at.step(towards);
        text += format.wording().join();
        text += &point(at);
    }
    text
}

/// The moves on the last line of `printed`, if they outrun any fire to a goal in the fewest steps.
fn printed_route(maze: &Maze, printed: &str) -> Option<Vec<Move>> {
    let by_letter = |letter| DEFAULT_ORDER.into_iter().find(|&towards| towards as u8 == letter);
    let moves: Vec<Move> = printed.lines().last()?.bytes().map(by_letter).collect::<Option<_>>()?;
    let end = moves.iter().zip(1..).try_fold(maze.starts[0], |at, (towards, time)| {
        maze.leap(at, towards.leap().into()).filter(|&next| !maze.is_wall(next) && time < maze.burns[next])
    })?;
    (maze.goals.contains(&end) && Some(moves.len()) == maze.steps()).then_some(moves)
}

fn table(format: &Format, entries: &[Option<usize>], cols: usize) -> String {
    let spell = |entry: &Option<usize>| match entry {
        None => format.wording().blocked().into(),
        Some(NEVER) => format.wording().unreached().into(),
        Some(steps) => steps.to_string(),
    };
    let rows = entries.chunks(cols).map(|row| row.iter().map(spell).collect::<Vec<_>>().join(" "));
    rows.collect::<Vec<_>>().join("\n")
}

/// What a right program prints for `cases`. Where any best route will do, it is the `printed` one, if that
/// is one.
pub fn answers(format: &Format, cases: &[Case], printed: &str) -> String {
    let (wording, mut text) = (format.wording(), String::new());
    for (number, case) in (1u64..).zip(cases) {
        let maze = Maze::of(case);
        let outcome = outcome(format, &maze);
        let moves =
            || if format.is_plain() { route(case, wording.order()) } else { printed_route(&maze, printed) };
        let template = if outcome == Outcome::Steps(None) { wording.failed() } else { wording.found() };
        text.extend(template.iter().map(|piece| match (piece, &outcome) {
            (Piece::Text(text), _) => text.clone(),
            (Piece::Case, _) => number.to_string(),
            (Piece::Steps, Outcome::Steps(Some(steps))) => steps.to_string(),
            (Piece::Cells, Outcome::Steps(Some(steps))) => (steps + 1).to_string(),
            (Piece::Moves, _) => moves().unwrap().iter().map(|&towards| towards as u8 as char).collect(),
            (Piece::Path, _) => path(format, case.start, &moves().unwrap()),
            (Piece::Table, Outcome::Table(entries)) => table(format, entries, case.grid.cols()),
            (Piece::Reached, Outcome::Table(entries)) => {
                entries.iter().flatten().filter(|&&steps| steps != NEVER).count().to_string()
            }
            (Piece::Regions, Outcome::Regions(sizes)) => sizes.len().to_string(),
            (Piece::Largest, Outcome::Regions(sizes)) => sizes.last().unwrap_or(&0).to_string(),
            _ => panic!("no preset has {piece:?}"),
        }));
    }
    text
}

/// Counts the routes that visit no cell twice and begin with `so_far`, but stops at two.
pub fn routes(case: &Case, so_far: &mut Vec<Cell>) -> usize {
    let at = so_far[so_far.len() - 1];
    if at == case.goal {
        return 1;
    }
    let mut count = 0;
    for next in DEFAULT_ORDER.map(|towards| at.step(towards)) {
        if count < 2 && case.grid.is_open(next) && !so_far.contains(&next) {
            so_far.push(next);
            count += routes(case, so_far);
            so_far.pop();
        }
    }
    count
}
