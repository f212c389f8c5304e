//! Lists that take an item without a branch: it is stored whether it is wanted or not, and only the length
//! depends on that. On a random map, a branch there would be mispredicted half of the time.

/// A list whose room is made in advance.
#[derive(Default)]
pub struct List<T> {
    items: Vec<T>,
    length: usize,
}

impl<T: Copy + Default> List<T> {
    #[inline(always)]
    pub fn len(&self) -> usize {
        self.length
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.length == 0
    }

    #[inline(always)]
    pub fn as_slice(&self) -> &[T] {
        &self.items[..self.length]
    }

    #[inline(always)]
    pub fn as_mut_slice(&mut self) -> &mut [T] {
        &mut self.items[..self.length]
    }

    #[inline(always)]
    pub fn clear(&mut self) {
        self.length = 0;
    }

    /// Puts the last item in the place of the one at `index`, if that `is_unwanted`.
    #[inline(always)]
    pub fn swap_remove_if(&mut self, is_unwanted: bool, index: usize) {
        self.length -= usize::from(is_unwanted);
        self.items[index] = self.items[index.max(self.length * usize::from(is_unwanted))];
    }

    /// Drops the first `count` items.
    pub fn drop_first(&mut self, count: usize) {
        self.items.copy_within(count..self.length, 0);
        self.length -= count;
    }

    /// Its end, with room for at least `more` items.
    #[inline(always)]
    pub fn end(&mut self, more: usize) -> End<'_, T> {
        if self.items.len() < self.length + more {
            self.grow(more);
        }
        End { items: &mut self.items, length: self.length, home: &mut self.length }
    }

    #[inline(always)]
    pub fn push(&mut self, item: T) {
        self.end(1).push_if(true, item);
    }

    #[cold]
    fn grow(&mut self, more: usize) {
        self.items.resize(self.length + more + 256, T::default());
    }
}

/// The end of a list, for as long as items are added. It keeps the length where the compiler can hold it
/// in a register.
pub struct End<'a, T> {
    items: &'a mut [T],
    length: usize,
    home: &'a mut usize,
}

impl<T: Copy> End<'_, T> {
    #[inline(always)]
    pub fn push_if(&mut self, is_wanted: bool, item: T) {
        self.items[self.length] = item;
        self.length += usize::from(is_wanted);
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.length
    }

    /// The item at `index`, if there is one and there is room for `more`.
    #[inline(always)]
    pub fn get_with_room(&self, index: usize, more: usize) -> Option<T> {
        if index < self.length && self.length + more <= self.items.len() {
            Some(self.items[index])
        } else {
            None
        }
    }
}

impl<T> Drop for End<'_, T> {
    #[inline(always)]
    fn drop(&mut self) {
        *self.home = self.length;
    }
}

impl End<'_, u32> {
    /// Adds `cells` to what waits in `tile`, and queues the tile if they are the first. So a tile is in
    /// the queue once, however many sides it is entered from.
    #[inline(always)]
    pub fn offer(&mut self, pending: &mut [u64], tile: usize, cells: u64) {
        let waiting = pending[tile];
        pending[tile] = waiting | cells;
        self.push_if_first(tile, waiting, cells);
    }

    /// Queues `tile` if there are `cells`, and none were `waiting` there.
    #[inline(always)]
    pub fn push_if_first(&mut self, tile: usize, waiting: u64, cells: u64) {
        self.items[self.length] = tile as u32;
        self.length = self.length + usize::from(waiting | cells != 0) - usize::from(waiting != 0);
    }
}

/// Makes `plane`, which is all zeros, at least `length` long. Fresh zeros cost nothing until they are
/// touched.
#[inline(always)]
pub fn lengthen(plane: &mut Vec<u64>, length: usize) {
    if plane.len() < length {
        *plane = Vec::new();
        *plane = vec![0; length + length / 8];
    }
}
