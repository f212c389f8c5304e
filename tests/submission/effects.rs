//! Which rules make a difference to an input's answers. A rule that makes none is not tested by that input.

use rescue::{Case, DEFAULT_ORDER, Format, Reader, Rule, Solver, Square};

/// For each case of `inputs`, the rules without which its answer would change.
pub fn needed_rules(format: &Format, inputs: &[String]) -> Vec<Vec<Rule>> {
    let ([mut one, mut other], mut needed) = ([Solver::new(), Solver::new()], Vec::new());
    for input in inputs {
        let (mut reader, mut case) = (Reader::new(format, input.as_bytes()), Case::default());
        while reader.read(&mut case).unwrap() {
            let answer = one.answer(&case, format.question(), DEFAULT_ORDER);
            let is_needed = |&rule: &Rule| {
                other.answer(&without(&case, rule), format.question(), DEFAULT_ORDER) != answer
            };
            needed.push(case.rules.list().filter(is_needed).collect());
        }
    }
    needed
}

/// Without keys the doors stay, so the answer changes only if a door was opened.
fn without(case: &Case, rule: Rule) -> Case {
    let mut changed = case.clone();
    if let Rule::Keys(_) = rule {
        let keys = case.grid.cells().filter(|&cell| matches!(case.grid.square(cell), Square::Key(_)));
        keys.for_each(|cell| changed.grid.set_square(cell, Square::OPEN));
    } else {
        changed.rules = case.rules.keeping(|kept| kept != rule);
    }
    changed
}
