//! Holds a map whose size is known only after it has been read, and then copies it to the grid.

use crate::map::cell::Cell;
use crate::map::grid::MAX_SIDE;
use crate::map::legend::{End, Legend, Meaning, Symbol};
use crate::map::square::Square;
use crate::read::builder::{Dimensions, Ends, GridBuilder};
use crate::read::fault::Fault;
use crate::read::row::OVERRUN;

/// The most cells of a buffer, which takes far more memory for each than a grid does.
const MAX_BUFFERED: usize = 100_000_000;

pub struct RowBuffer<'a> {
    legend: &'a Legend,
    /// As stated. The first layer to end gives the height, if none is.
    size: Dimensions,
    cells: Vec<Meaning>,
    /// These, `start` and `goal` are indices into `cells`.
    row_ends: Vec<u32>,
    start: Option<usize>,
    goal: Option<usize>,
    widest: usize,
    /// What short rows are filled with, if they may be.
    filling: Option<Meaning>,
}

impl<'a> RowBuffer<'a> {
    pub fn new(legend: &'a Legend, size: Dimensions) -> RowBuffer<'a> {
        let filling = legend.meaning(Symbol::plain(b' ')).filter(|blank| blank.square() != Square::Wall);
        RowBuffer {
            legend,
            size,
            cells: Vec::new(),
            row_ends: Vec::new(),
            start: None,
            goal: None,
            widest: 0,
            filling,
        }
    }

    /// A buffer with the rows that `builder` has so far.
    pub fn continuing(
        legend: &'a Legend,
        size: Dimensions,
        builder: &mut GridBuilder,
    ) -> Result<RowBuffer<'a>, Fault> {
        let (rows, cols) = (builder.size.rows.unwrap_or(builder.next.row), builder.size.cols.unwrap_or(0));
        let (mut buffer, count) = (RowBuffer::new(legend, size), builder.rows_read() * cols);
        if count > MAX_BUFFERED {
            return Err(Fault::TooLarge(MAX_BUFFERED));
        }
        builder.grid.set_size(size.layers, rows, cols);
        buffer.cells.extend(builder.grid.cells().take(count).map(|cell| builder.grid.meaning(cell)));
        buffer.row_ends.extend((1..=builder.rows_read()).map(|row| (row * cols) as u32));
        let place = |cell: Cell| (cell.layer * rows + cell.row) * cols + cell.col;
        (buffer.start, buffer.goal, buffer.widest) =
            (builder.ends.start.map(place), builder.ends.goal.map(place), cols);
        Ok(buffer)
    }

    pub fn size(&self) -> Dimensions {
        self.size
    }

    /// The rows that have ended, through all layers.
    pub fn rows(&self) -> usize {
        self.row_ends.len()
    }

    /// The cells of the row that has not yet ended.
    pub fn row_length(&self) -> usize {
        self.cells.len() - self.row_start(self.rows())
    }

    pub fn is_full(&self) -> bool {
        self.size.rows.is_some_and(|rows| self.rows() == rows * self.size.layers)
    }

    /// Whether the next row is the first of a layer.
    pub fn is_between_layers(&self) -> bool {
        self.rows() == 0 || self.size.rows.is_some_and(|rows| self.rows().is_multiple_of(rows))
    }

    pub fn fills_rows(&self) -> bool {
        self.filling.is_some()
    }

    pub fn push(&mut self, symbol: Symbol) -> Result<(), Fault> {
        let (meaning, place) = (self.legend.meaning(symbol).ok_or(Fault::UnknownSymbol)?, self.cells.len());
        let is_far_too_long =
            self.size.cols.is_some_and(|cols| cols > 1 && self.row_length() > cols + OVERRUN);
        if self.is_full() {
            return Err(Fault::LongList(self.rows()));
        } else if is_far_too_long {
            return self.end_row();
        } else if place == MAX_BUFFERED {
            return Err(Fault::TooLarge(MAX_BUFFERED));
        }
        let first = meaning
            .end()
            .and_then(|end| if end == End::Start { &mut self.start } else { &mut self.goal }.replace(place));
        self.cells.push(meaning);
        first.map_or(Ok(()), |first| Err(Fault::SecondMark(symbol, self.cell_at(first))))
    }

    pub fn end_row(&mut self) -> Result<(), Fault> {
        let (row, cells) = (self.rows(), self.row_length());
        if self.is_full() {
            return Err(Fault::LongList(row));
        } else if row == MAX_SIDE {
            return Err(Fault::TooLarge(MAX_BUFFERED));
        }
        self.widest = self.widest.max(cells);
        self.row_ends.push(self.cells.len() as u32);
        let cols = self.size.cols.unwrap_or(self.row_start(1));
        let fits = cells == cols || (self.fills_rows() && (cells < cols || self.size.cols.is_none()));
        if fits { Ok(()) } else { Err(Fault::RowLength { row, cells, rows: self.size.rows, cols }) }
    }

    /// Puts rows of blanks before each of `rows`, which ascend and may repeat.
    pub fn insert_rows(&mut self, rows: &[usize]) {
        let ends = rows.iter().map(|&row| self.row_start(row) as u32).collect::<Vec<_>>();
        self.row_ends.extend(ends);
        self.row_ends.sort_unstable();
    }

    /// A layer ends here, unless one just has.
    pub fn end_layer(&mut self) -> Result<(), Fault> {
        let height = *self.size.rows.get_or_insert(self.row_ends.len().max(1));
        if self.is_between_layers() { Ok(()) } else { Err(Fault::ShortList(self.rows() % height, height)) }
    }

    /// Overwrites all of `builder`.
    pub fn write_to(self, builder: &mut GridBuilder) -> Result<(), Fault> {
        let cols = self.size.cols.unwrap_or(self.widest);
        if !self.is_full() || cols == 0 {
            return Err(Fault::MissingRows(self.rows()));
        } else if self.rows().saturating_mul(cols) > MAX_BUFFERED {
            // Filling the short rows would turn a small file into a huge map.
            return Err(Fault::TooLarge(MAX_BUFFERED));
        }
        builder.next = Cell::default();
        builder.resize(Dimensions { cols: Some(cols), ..self.size })?;
        builder.ends = Ends {
            start: self.start.map(|place| self.cell_at(place)),
            goal: self.goal.map(|place| self.cell_at(place)),
        };
        for row in 0..self.rows() {
            builder.prepare_band();
            let cells = self.cells[self.row_start(row)..self.row_start(row + 1)].iter();
            for (col, &meaning) in cells.chain(self.filling.iter().cycle()).take(cols).enumerate() {
                builder.grid.append(builder.tile(col), Cell { col, ..builder.next }, meaning);
            }
            builder.end_row(cols)?;
            if Some(builder.next.row) == self.size.rows {
                builder.end_layer()?;
            }
        }
        Ok(())
    }

    fn row_start(&self, row: usize) -> usize {
        row.checked_sub(1).map_or(0, |before| self.row_ends[before] as usize)
    }

    fn cell_at(&self, place: usize) -> Cell {
        let row = self.row_ends.partition_point(|&end| end as usize <= place);
        let height = self.size.rows.unwrap_or(usize::MAX);
        Cell { layer: row / height, row: row % height, col: place - self.row_start(row) }
    }
}
