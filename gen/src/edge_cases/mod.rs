//! Edge cases for the mistakes that go with a rule or a question. Each file is named after the mistake.

mod careless_fire;
mod careless_lifts;
mod edge_case;
mod knight_formula;
mod missing_diagonal;
mod one_way_layers;
mod search_per_source;
mod something_to_find;
mod spent_break;
mod work_per_region;

pub use edge_case::{Base, EdgeCase};

pub const EDGE_CASES: &[EdgeCase] = &[
    one_way_layers::WAY_BACK,
    careless_lifts::DEAD_END,
    careless_fire::TIE,
    spent_break::WORTH_SAVING,
    knight_formula::CORNERS,
    knight_formula::NO_MOVE,
    something_to_find::ONLY_WALLS,
    something_to_find::NO_END,
    search_per_source::DENSE_STARTS,
    search_per_source::DENSE_GOALS,
    search_per_source::DENSE_FIRES,
    search_per_source::STARTS,
    search_per_source::GOALS,
    search_per_source::FIRES,
    search_per_source::SYMBOLS,
    search_per_source::ONE_SYMBOL,
    work_per_region::SPECKS,
    missing_diagonal::SPARSE,
];
