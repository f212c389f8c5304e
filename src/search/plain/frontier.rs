//! The frontier of a search: the cells that its last step reached.

use super::bfs::Bfs;

pub fn cells(bfs: &Bfs) -> impl Iterator<Item = usize> + '_ {
    bfs.queue[bfs.head..].iter().map(|&cell| cell as usize)
}
