//! Packs a small map in one go, if all of it is in the buffer and regular. That is most of what judges send,
//! and it needs none of the bookkeeping of a map that arrives in parts.

use crate::cpu::Cpu;
use crate::map::cell::Cell;
use crate::map::grid::Grid;
use crate::read::builder::{Dimensions, Ends, close_layer, make_room};
use crate::read::pack::{Block, Packer};
use crate::read::scanner::Scanner;
use crate::read::templates::LANES;
use crate::simd::pick::Pick;

/// No map with a longer side is tried, so none of its sizes can overflow.
const MAX_SIDE: usize = 1 << 8;

/// If this returns `None`, it has consumed no input.
#[inline(always)]
pub fn read_whole(
    cpu: Cpu,
    packer: &Packer,
    scanner: &mut Scanner,
    size: Dimensions,
    grid: &mut Grid,
) -> Option<Ends> {
    let (rows, cols, pattern) = (size.rows?, size.cols?, packer.pattern());
    if rows.max(cols).max(size.layers) > MAX_SIDE || !pattern.indent.is_empty() {
        return None;
    }
    grid.set_size(size.layers, rows, cols);
    let mut ends = Ends::default();
    // The usual maps get code of their own, in which the loops that they do not need fold away.
    let is_packed = match (pattern.step(), size.layers) {
        (1, 1) if cols + pattern.ending.len().max(2) <= LANES && packer.has_only_usual_symbols() => {
            dispatch!(cpu, |simd| pack_layers::<_, true>(simd, packer, 1, scanner, grid, &mut ends))
        }
        (1, _) => {
            dispatch!(cpu, |simd| pack_layers::<_, false>(simd, packer, 1, scanner, grid, &mut ends))
        }
        (step, _) => {
            dispatch!(cpu, |simd| pack_layers::<_, false>(simd, packer, step, scanner, grid, &mut ends))
        }
    };
    is_packed.then_some(ends)
}

/// A map `IS_SIMPLE` if it is flat, fits one vector a row, and has only the usual symbols.
#[inline(always)]
fn pack_layers<S: Pick, const IS_SIMPLE: bool>(
    simd: S,
    packer: &Packer,
    step: usize,
    scanner: &mut Scanner,
    grid: &mut Grid,
    ends: &mut Ends,
) -> bool {
    let (layers, rows, cols, tiling) =
        (if IS_SIMPLE { 1 } else { grid.layers() }, grid.rows(), grid.cols(), grid.tiling());
    let (ending, width) = (&packer.pattern().ending[..], (cols - 1) * step + 1);
    // Going two cells past the row also empties the tiles after it.
    let (pitch, length) =
        (width + ending.len(), if IS_SIMPLE { LANES } else { width + ending.len().max(2 * step) });
    let (available, padded) = (scanner.available(), scanner.padded());
    let (mut passed, mut lines) = (0, layers * rows);
    if available.len() < lines * pitch {
        return false;
    }
    make_room(grid, tiling.last, tiling);
    for layer in 0..layers {
        if layer > 0 && ending == b"\n" && available.get(passed) == Some(&b'\n') {
            (passed, lines) = (passed + 1, lines + 1);
        }
        let (text, tile) = (&padded[passed..], layer * tiling.layer);
        passed += rows * pitch;
        if passed > available.len() || text.len() < (rows + 7) * pitch + length + LANES {
            return false;
        }
        let first = Cell { layer, row: 0, col: 0 };
        let block = Block {
            text,
            first,
            rows,
            pitch: pitch as u32,
            step,
            width,
            length,
            tile,
            stride: tiling.stride,
        };
        if !packer.pack_as::<S, IS_SIMPLE>(simd, block, grid, ends) {
            return false;
        }
        if IS_SIMPLE {
            grid.open_mut()[tiling.last] = 0;
        } else {
            close_layer(grid, tiling, layer, rows);
        }
    }
    scanner.advance_lines(passed, lines);
    true
}
