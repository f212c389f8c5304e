//! Reads one map. Regular rows go to the packer a band at a time. A row that the packer refuses is read
//! alone, and the packer then expects that row's layout.

use crate::cpu::Cpu;
use crate::map::grid::Grid;
use crate::map::square::Mark;
use crate::problem::format::Format;
use crate::read::blanks::is_line_end;
use crate::read::builder::{Dimensions, Ends, GridBuilder};
use crate::read::fault::Fault;
use crate::read::lenient::syntax::Lenient;
use crate::read::pack::{Block, Packer};
use crate::read::row::{NextRow, read_row};
use crate::read::scanner::{Reach, Scanner};
use crate::read::templates::LANES;
use crate::simd::pick::Pick;
use std::ops::Range;

/// Bands of this many bytes are worth waiting for, so that they can be packed whole.
const WHOLE_BAND: Range<usize> = 1 << 11..1 << 25;

pub struct MapReader {
    cpu: Cpu,
    packer: Packer,
    marks: Vec<Mark>,
    pub syntax: Lenient,
}

impl MapReader {
    pub fn new(format: &Format, cpu: Cpu) -> MapReader {
        let (legend, syntax) = (format.legend(), Lenient::new(format));
        MapReader { cpu, packer: Packer::new(legend), marks: legend.marks(), syntax }
    }

    /// Overwrites `grid`. A map without a stated height runs to a blank line or the end. After a fault,
    /// `grid` is empty.
    pub fn read(&mut self, scanner: &mut Scanner, size: Dimensions, grid: &mut Grid) -> Result<Ends, Fault> {
        grid.keep_marks(&self.marks);
        let mut builder = GridBuilder::new(grid, size);
        match dispatch!(self.cpu, |simd| self.read_layers(simd, scanner, &mut builder)) {
            Ok(()) => Ok(builder.finish()),
            Err(fault) => {
                *grid = Grid::default();
                Err(fault)
            }
        }
    }

    #[inline(always)]
    fn read_layers<S: Pick>(
        &mut self,
        simd: S,
        scanner: &mut Scanner,
        builder: &mut GridBuilder,
    ) -> Result<(), Fault> {
        for layer in 0..builder.size.layers {
            if layer > 0 && scanner.peek(0).is_some_and(is_line_end) {
                scanner.skip_blanks_but(Reach::AnyLine, |byte| !is_line_end(byte))?;
            }
            while Some(builder.next.row) != builder.size.rows {
                if !self.pack_band(simd, scanner, builder) {
                    match self.read_alone(scanner, builder)? {
                        NextRow::Found { .. } => {}
                        NextRow::LayerEnd => break,
                        NextRow::MapEnd => return Ok(()),
                    }
                }
            }
            builder.end_layer()?;
        }
        Ok(())
    }

    /// Packs as much of the current band as is in the buffer, and returns whether that was anything.
    #[inline(always)]
    fn pack_band<S: Pick>(&self, simd: S, scanner: &mut Scanner, builder: &mut GridBuilder) -> bool {
        let Some(cols) = builder.size.cols else { return false };
        let pattern = self.packer.pattern();
        let (pitch, indent, rows_left) = (pattern.pitch(cols), pattern.indent.len(), builder.rows_left(cols));
        let mut rows = rows_left.min(8 - builder.next.row % 8);
        if scanner.available().len() < rows.saturating_mul(pitch) {
            // Never wait for more than the map must still hold.
            let is_size_sure = builder.size.rows.is_some() && !self.syntax.has_short_rows();
            if is_size_sure && WHOLE_BAND.contains(&pitch.saturating_mul(8)) {
                scanner.fill((rows * pitch).min(rows_left * (cols + 1)));
            }
            rows = rows.min(scanner.available().len() / pitch);
        }
        let text = scanner.padded();
        let can_load_eight = text.len() >= pitch.saturating_mul(8).saturating_add(LANES);
        if !can_load_eight {
            rows = rows.min(1);
        }
        if rows == 0
            || (indent > 0 && !text.chunks(pitch).take(rows).all(|row| row.starts_with(&pattern.indent)))
        {
            return false;
        }
        let block = Block {
            text: &text[indent..],
            first: builder.next,
            rows,
            pitch: if can_load_eight { pitch as u32 } else { 0 },
            width: pattern.width(cols),
            step: pattern.step(),
            length: pitch - indent,
            tile: builder.tile(0),
            stride: builder.stride(),
        };
        builder.prepare_band();
        let is_packed = match block.step {
            // The usual step gets code of its own.
            1 => self.packer.pack(simd, Block { step: 1, ..block }, builder.grid, &mut builder.ends),
            _ => self.packer.pack(simd, block, builder.grid, &mut builder.ends),
        };
        if is_packed {
            scanner.advance_lines(rows * pitch, rows);
            builder.next.row += rows;
        }
        is_packed
    }

    /// Reads the next row whatever its layout, if there is one, and tells what there was.
    #[inline(never)]
    fn read_alone(&mut self, scanner: &mut Scanner, builder: &mut GridBuilder) -> Result<NextRow, Fault> {
        let ahead = self.syntax.seek_row(scanner, self.packer.legend(), builder)?;
        if let NextRow::Found { tail } = ahead {
            self.packer.learn(scanner.passed_on_line(), scanner.available(), tail, builder.size.cols);
            read_row(self.cpu, &self.packer, &self.syntax, scanner, builder)?;
        }
        Ok(ahead)
    }
}
