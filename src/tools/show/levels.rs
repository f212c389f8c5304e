//! What the numbers laid over a map measure, and their colours. All are light enough for dark ink.

/// Red, green and blue.
pub type Colour = [u8; 3];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Measure {
    pub name: &'static str,
    gradient: [Colour; 4],
}

pub const STEPS: Measure = Measure {
    name: "the fewest steps to the cell",
    gradient: [[255, 240, 150], [150, 220, 150], [110, 195, 225], [165, 155, 235]],
};
pub const COST: Measure = Measure { name: "the least cost to the cell", ..STEPS };
pub const REGION: Measure = Measure { name: "the cell's region", ..STEPS };
pub const FIRE_TIME: Measure = Measure {
    name: "the time at which the cell catches fire",
    gradient: [[255, 140, 70], [255, 180, 100], [255, 215, 140], [255, 245, 200]],
};

/// The levels of the cells that a picture shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Levels {
    pub measure: Measure,
    pub lowest: usize,
    pub highest: usize,
}

impl Levels {
    pub fn colour(self, level: usize) -> Colour {
        let along = match self.measure {
            // Regions with near numbers must differ, so their colours are spread over the gradient.
            REGION => (level % 13 * 5 % 13) as f64 / 12.,
            _ => (level - self.lowest) as f64 / (self.highest - self.lowest).max(1) as f64,
        };
        let stop = ((along * 3.) as usize).min(2);
        let [from, to] = [stop, stop + 1].map(|stop| self.measure.gradient[stop].map(f64::from));
        [0, 1, 2]
            .map(|channel| (from[channel] + (to[channel] - from[channel]) * (along * 3. - stop as f64)) as u8)
    }
}
