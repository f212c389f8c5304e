//! Answers and route counts by the plainest means, which share nothing with the library's search.

use rescue::{Case, Cell, Format, Move, Piece};
use std::collections::VecDeque;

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

/// What a right program prints for `cases`.
pub fn answers(format: &Format, cases: &[Case]) -> String {
    let mut text = String::new();
    for (number, case) in (1u64..).zip(cases) {
        let route = route(case, format.wording().order());
        let template = if route.is_some() { format.wording().found() } else { format.wording().failed() };
        let moves = route.unwrap_or_default();
        text.extend(template.iter().map(|piece| match piece {
            Piece::Text(text) => text.clone(),
            Piece::Case => number.to_string(),
            Piece::Steps => moves.len().to_string(),
            Piece::Cells => (moves.len() + 1).to_string(),
            Piece::Moves => moves.iter().map(|&towards| towards as u8 as char).collect(),
            _ => path(format, case.start, &moves),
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
    for next in rescue::DEFAULT_ORDER.map(|towards| at.step(towards)) {
        if count < 2 && case.grid.is_open(next) && !so_far.contains(&next) {
            so_far.push(next);
            count += routes(case, so_far);
            so_far.pop();
        }
    }
    count
}
