//! The sizes of a map's regions. Small ones are only counted, so that half a billion of them take no
//! room and need no sorting.

/// Regions below this size are counted by size.
const SMALL: usize = 256;

/// The regions of open cells on a map.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Regions {
    /// By size, up to the largest small one.
    small: Vec<usize>,
    /// Ascending, once the search is over.
    large: Vec<usize>,
}

impl Regions {
    /// How many there are.
    pub fn count(&self) -> usize {
        self.small.iter().sum::<usize>() + self.large.len()
    }

    /// The cells of the largest, or 0 if there is none.
    pub fn largest(&self) -> usize {
        self.large.last().copied().unwrap_or(self.small.len().saturating_sub(1))
    }

    /// The cells of each, in ascending order.
    pub fn sizes(&self) -> impl Iterator<Item = usize> {
        let small = self.small.iter().enumerate().flat_map(|(size, &count)| std::iter::repeat_n(size, count));
        small.chain(self.large.iter().copied())
    }

    pub(super) fn clear(&mut self) {
        self.small.clear();
        self.large.clear();
    }

    pub(super) fn add(&mut self, size: usize) {
        if size >= SMALL {
            return self.large.push(size);
        } else if size >= self.small.len() {
            self.small.resize(size + 1, 0);
        }
        self.small[size] += 1;
    }

    pub(super) fn sort(&mut self) {
        self.large.sort_unstable();
    }
}
