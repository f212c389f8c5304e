//! Once the buffers have grown, a case allocates nothing.

mod common;

use common::*;
use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

thread_local!(static ALLOCATIONS: Cell<usize> = const { Cell::new(0) });

struct Counting;

// SAFETY: it passes everything on to `System`.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe { System.dealloc(block, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

#[test]
fn more_cases_take_no_more_allocations() {
    let mut rng = rng(1);
    let sides = [(1100, 1000), (1000, 1100), (5, 9), (30, 30), (1, 500)].into_iter().chain([(90, 70); 20]);
    let cases: Vec<_> = sides.map(|(rows, cols)| random_case(&mut rng, rows, cols)).collect();
    let once = native(&cases).split_once('\n').unwrap().1.to_owned();
    for answer in ["verdict", "distance", "moves", "path"] {
        let format = format(&["--answer", answer]);
        let [few, many] = [8, 12].map(|times| {
            let (input, before) = (once.repeat(times), ALLOCATIONS.get());
            rescue::solve_batch(&format, input.as_bytes(), std::io::sink()).unwrap();
            ALLOCATIONS.get() - before
        });
        // A buffer may still grow, since a case that lies across two reads takes another engine.
        assert!(few > 0 && many < few + 5, "{answer}: {few} allocations, and {many} with 100 cases more");
    }
}
