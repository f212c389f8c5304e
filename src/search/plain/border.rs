//! The edge of the map, for problems that ask for a way out.

/// A cell is on the edge if the margin, whose symbol is `outside`, lies next to it.
pub fn is_on_edge(map: &[u8], width: usize, outside: u8, cell: usize) -> bool {
    let sides = [cell - width, cell - 1, cell + 1, cell + width];
    sides.iter().any(|&side| map[side] == outside)
}
