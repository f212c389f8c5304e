//! Where a map's cells go in a picture. Each layer is a panel, scaled down as far as needed, and the
//! panels stand side by side for as long as there is room.
//!
//! ```text
//! layer 1   layer 2
//! [panel]   [panel]
//! layer 3
//! [panel]
//! ```

use crate::map::cell::Cell;
use crate::map::grid::Grid;

/// Layers may make a picture this many times higher than it may be wide.
const MAX_TALLNESS: usize = 4;

/// A number for each axis of a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Extent {
    pub layers: usize,
    pub rows: usize,
    pub cols: usize,
}

impl Extent {
    pub const ONE: Extent = Extent { layers: 1, rows: 1, cols: 1 };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sheet {
    size: Extent,
    /// The cells that one spot covers.
    pub scale: Extent,
    /// The panels in a band.
    across: usize,
    /// The spots from one panel to the next on its right, and to the next below it.
    pitch_x: usize,
    pitch_y: usize,
}

impl Sheet {
    /// A sheet that is at most `most` spots wide.
    pub fn new(grid: &Grid, most: usize) -> Sheet {
        let size = match grid.cell_count() {
            0 => Extent { layers: 1, rows: 0, cols: 0 },
            _ => Extent { layers: grid.layers(), rows: grid.rows(), cols: grid.cols() },
        };
        let (most, smallest_panel) = (most.max(1), (most / 4).max(1));
        let max_height = most.saturating_mul(MAX_TALLNESS);
        let is_good = |sheet: &Sheet| {
            let is_side_by_side = sheet.across >= size.layers.min(2);
            sheet.height() <= max_height && (is_side_by_side || sheet.scale == Extent::ONE)
        };
        let mut sheets = (smallest_panel..=most).rev().map(|panel| Sheet::with_panels(size, panel, most));
        sheets.find(is_good).unwrap_or_else(|| {
            let mut sheet = Sheet::with_panels(size, smallest_panel, most);
            sheet.scale.layers = size.layers.div_ceil(sheet.across * (max_height / sheet.pitch_y));
            sheet
        })
    }

    fn with_panels(size: Extent, panel_side: usize, most: usize) -> Sheet {
        // Both sides shrink alike, unless that leaves little of the short one.
        let even = size.rows.max(size.cols).div_ceil(panel_side);
        let shrink = |side: usize| even.min(side.div_ceil((panel_side / 4).max(1))).max(1);
        let scale = Extent { layers: 1, rows: shrink(size.rows), cols: shrink(size.cols) };
        let (width, height) = (size.cols.div_ceil(scale.cols).max(1), size.rows.div_ceil(scale.rows));
        if size.layers == 1 {
            return Sheet { size, scale, across: 1, pitch_x: width + 1, pitch_y: height };
        }
        let title_width = title(size.layers - 1).len().div_ceil(2).min(most);
        let pitch_x = width.max(title_width) + 1;
        let across = (most.saturating_add(1) / pitch_x).min(size.layers);
        Sheet { size, scale, across, pitch_x, pitch_y: height + 1 }
    }

    pub fn is_layered(&self) -> bool {
        self.size.layers > 1
    }

    pub fn width(&self) -> usize {
        self.across * self.pitch_x - 1
    }

    pub fn height(&self) -> usize {
        self.panels().div_ceil(self.across) * self.pitch_y
    }

    /// The spot that covers `cell`, counted in reading order. `None` off the map.
    #[inline]
    pub fn place(&self, cell: Cell) -> Option<usize> {
        let (size, scale) = (self.size, self.scale);
        let shrink = |index: usize, scale: usize| (index as u32 / scale as u32) as usize;
        (cell.layer < size.layers && cell.row < size.rows && cell.col < size.cols).then(|| {
            let corner = match self.is_layered() {
                true => self.title_place(shrink(cell.layer, scale.layers)) + self.width(),
                false => 0,
            };
            corner + shrink(cell.row, scale.rows) * self.width() + shrink(cell.col, scale.cols)
        })
    }

    /// The column and the row of a spot.
    pub fn position(&self, place: usize) -> (usize, usize) {
        (place % self.width(), place / self.width())
    }

    /// The title of each panel, and the spot at which it begins. A flat map has none.
    pub fn titles(&self) -> impl Iterator<Item = (usize, String)> {
        let panels = (0..self.panels()).filter(|_| self.is_layered());
        panels.map(|panel| (self.title_place(panel), title(panel * self.scale.layers)))
    }

    fn panels(&self) -> usize {
        self.size.layers.div_ceil(self.scale.layers)
    }

    fn title_place(&self, panel: usize) -> usize {
        panel / self.across * self.pitch_y * self.width() + panel % self.across * self.pitch_x
    }
}

fn title(layer: usize) -> String {
    format!("layer {}", layer + 1)
}
