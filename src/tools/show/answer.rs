//! Gets the answer from the solver, draws it, and describes it in a few words.

use crate::map::cell::{Cell, Order};
use crate::map::query::{NO_LIMIT, Query};
use crate::map::rules::Goals;
use crate::problem::wording::Question;
use crate::search::solver::Solver;
use crate::text::counted;
use crate::tools::show::levels::{COST, FIRE_TIME, Levels, Measure, REGION, STEPS};
use crate::tools::show::picture::Picture;

impl Picture {
    /// Adds the distances from the starts under the query's rules, whatever its limit.
    pub fn add_waves<'a>(&mut self, query: impl Into<Query<'a>>, solver: &mut Solver) {
        let query = query.into();
        solver.spread(query.unlimited(), self.painter(distance(query)));
    }

    /// Adds the answer to its question: the regions, the spread, or a best route over the walker's distances
    /// or the fire's times. Returns that answer in words.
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
        if self.question == Question::Regions {
            let mut paint = self.painter(REGION);
            solver.number_regions(query, |cell, region| paint(cell, region + 1));
            let regions = solver.regions(query);
            let (count, largest) = (counted(regions.count(), "region"), counted(regions.largest(), "cell"));
            format!("{count}, the largest of {largest}")
        } else if !self.question.has_goal() {
            solver.spread(query, self.painter(distance(query)));
            format!("{} reached{}", counted(solver.reached(query), "cell"), self.against(query, false))
        } else if query.rules().goals() == Goals::All {
            self.add_waves(query, solver);
            let Some(steps) = solver.distance(query.unlimited()) else {
                return "a cell is not reached".into();
            };
            format!("every open cell in {}", self.length(query, steps))
        } else {
            match query.rules().has_fire() {
                true => solver.burning(query.unlimited(), self.painter(FIRE_TIME)),
                false => self.add_waves(query, solver),
            }
            // A route that is too long is drawn all the same, since it shows why the case fails.
            let Some(route) = solver.route(query.unlimited(), order) else { return "no route".into() };
            self.add_route(query, route);
            self.length(query, route.steps())
        }
    }

    fn length(&self, query: Query, steps: usize) -> String {
        let length =
            if distance(query) == COST { format!("a cost of {steps}") } else { counted(steps, "step") };
        length + &self.against(query, steps as i64 > query.limit())
    }

    /// How an answer compares with the T that the input states.
    fn against(&self, query: Query, is_over: bool) -> String {
        let stated = self.format.layout().stated_limit(query.limit());
        match (is_over, stated == query.limit()) {
            _ if query.limit() == NO_LIMIT => String::new(),
            (false, true) => format!(", within T = {stated}"),
            (false, false) => format!(", in less than T = {stated}"),
            (true, true) => format!(", which is more than T = {stated}"),
            (true, false) => format!(", which is not less than T = {stated}"),
        }
    }

    /// Clears the levels, and returns a function that sets the level of one cell. The levels must come in
    /// ascending order.
    fn painter(&mut self, measure: Measure) -> impl FnMut(Cell, usize) {
        self.levels = None;
        self.pixels.iter_mut().for_each(|pixel| pixel.level = None);
        move |cell, level| {
            if let Some(index) = self.viewport.index(cell) {
                self.pixels[index].level.get_or_insert(level);
                self.levels.get_or_insert(Levels { measure, lowest: level, highest: level }).highest = level;
            }
        }
    }
}

fn distance(query: Query) -> Measure {
    if query.rules().has_costs() || query.rules().has_turns() { COST } else { STEPS }
}
