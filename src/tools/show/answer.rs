//! Draws what a question asks for, and says it in a few words.

use crate::map::cell::Order;
use crate::map::query::{NO_LIMIT, Query};
use crate::map::rules::Goals;
use crate::problem::wording::Question;
use crate::search::solver::Solver;
use crate::text::counted;
use crate::tools::show::picture::Picture;
use crate::tools::show::spot::Tints;

impl Picture {
    /// Adds the answer to its question: the regions, the spread, or a best route over the waves of the
    /// walker or of the fire. Gives that answer in words.
    ///
    /// # Panics
    /// As [`Solver::route`].
    pub fn add_answer<'a>(
        &mut self,
        query: impl Into<Query<'a>>,
        order: Order,
        solver: &mut Solver,
    ) -> String {
        let query = query.into();
        match self.question {
            Question::Regions => self.add_regions(query, solver),
            Question::Reached | Question::Table => self.add_spread(query, solver),
            _ if query.rules().goals() == Goals::All => self.add_flood(query, solver),
            _ => self.add_best_route(query, order, solver),
        }
    }

    fn add_regions(&mut self, query: Query, solver: &mut Solver) -> String {
        solver.number_regions(query, self.tinter(Tints::Regions));
        let regions = solver.regions(query);
        match (regions.count(), counted(regions.largest(), "cell")) {
            (0, _) => "no region".into(),
            (1, cells) => format!("1 region of {cells}"),
            (count, cells) => format!("{count} regions, the largest of {cells}"),
        }
    }

    fn add_spread(&mut self, query: Query, solver: &mut Solver) -> String {
        solver.spread(query, self.tinter(Tints::Distances));
        let within = match query.limit() {
            NO_LIMIT => String::new(),
            limit => format!(" within T = {limit}"),
        };
        match solver.reached(query) {
            0 => format!("no cell reached{within}"),
            cells => {
                let (cells, steps) = (counted(cells, "cell"), counted(self.deepest, "step"));
                format!("{cells} reached{within}, the farthest in {steps}")
            }
        }
    }

    fn add_flood(&mut self, query: Query, solver: &mut Solver) -> String {
        self.add_waves(query, solver);
        match solver.distance(query.unlimited()) {
            Some(steps) => format!("every open cell in {}{}", counted(steps, "step"), against(steps, query)),
            None => "not every open cell is reached".into(),
        }
    }

    fn add_best_route(&mut self, query: Query, order: Order, solver: &mut Solver) -> String {
        let rules = query.rules();
        if rules.has_fire() {
            solver.burning(query.unlimited(), self.tinter(Tints::FireTimes));
        } else if !rules.has_lifts() && !rules.has_costs() {
            self.add_waves(query, solver);
        }
        // A route that is too long is drawn all the same, since it shows why the case fails.
        let Some(route) = solver.route(query.unlimited(), order) else { return "no route".into() };
        self.add_route(query, route);
        let walls = route.cells().filter(|&cell| !query.grid().is_open(cell)).count();
        let length = match walls {
            _ if rules.has_costs() || rules.has_turns() => format!("a cost of {}", route.steps()),
            _ if walls > 0 => {
                format!("{} through {}", counted(route.steps(), "step"), counted(walls, "wall"))
            }
            _ => counted(route.steps(), "step"),
        };
        length + &against(route.steps(), query)
    }
}

/// How `steps` compare with the limit, if there is one.
fn against(steps: usize, query: Query) -> String {
    match query.limit() {
        NO_LIMIT => String::new(),
        limit if steps as i64 <= limit => format!(", within T = {limit}"),
        limit => format!(", which is more than T = {limit}"),
    }
}
