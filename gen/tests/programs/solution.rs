//! A solution to `--answer moves` for the `stress` tests. Its argument names a mistake or a habit.

use std::collections::VecDeque;

/// The one map on which the mistake `stuck` never ends.
const STUCK_ON: &[u8] = b"S*.P";

/// Takes at least a KiB of stack a level.
fn recurse(levels: usize) {
    let frame = std::hint::black_box([1u8; 1024]);
    if levels > 0 {
        recurse(levels - 1);
    }
    std::hint::black_box(&frame);
}

/// Runs as a busy machine would let it: a hundredth of a second at a time, with long waits between.
fn starve() {
    let ticks_used = || {
        let stat = std::fs::read_to_string("/proc/self/stat").unwrap();
        stat.split(' ').skip(13).take(2).map(|field| field.parse::<u32>().unwrap()).sum::<u32>()
    };
    for ticks in 1..=6 {
        while ticks_used() < ticks {}
        std::thread::sleep(std::time::Duration::from_millis(250));
    }
}

/// A thread as C++ starts one, whose stack follows the limit.
fn start_default_thread() {
    extern "C" {
        fn pthread_create(id: &mut usize, attributes: usize, run: extern "C" fn(usize) -> usize, with: usize) -> i32;
    }
    extern "C" fn idle(_: usize) -> usize {
        0
    }
    // SAFETY: a null pointer asks for the default attributes, and the thread touches nothing.
    assert_eq!(unsafe { pthread_create(&mut 0, 0, idle, 0) }, 0);
}

fn main() {
    let mistake = std::env::args().nth(1).unwrap_or_default();
    match mistake.as_str() {
        "deep" => recurse(20_000),
        "endless" => recurse(usize::MAX),
        "starved" => starve(),
        "threads" => start_default_thread(),
        "reserve" => drop(std::hint::black_box(Vec::<u8>::with_capacity(1 << 30))),
        "hoard" => {
            let _hoard = std::hint::black_box(vec![1u8; 60 << 20]);
            std::thread::sleep(std::time::Duration::MAX);
        }
        _ => {}
    }
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let (mut words, mut output, mut had_failure) = (input.split_whitespace().skip(1), String::new(), false);
    while let Some(rows) = words.next() {
        let [rows, cols, limit]: [usize; 3] = [rows, words.next().unwrap(), words.next().unwrap()].map(|word| word.parse().unwrap());
        let (rows, cols) = if mistake == "cols-first" { (cols, rows) } else { (rows, cols) };
        let mut cells: Vec<u8> = words.by_ref().take(rows).flat_map(str::bytes).collect();
        assert!(mistake != "crash" || rows < 3, "too many rows");
        while mistake == "stuck" && cells == STUCK_ON {
            std::hint::spin_loop();
        }
        let start = cells.iter().position(|&cell| cell == b'S').unwrap();
        let (mut queue, mut found) = (VecDeque::from([(start, String::new())]), None);
        cells[start] = b'*';
        while let Some((at, route)) = queue.pop_front() {
            let is_blind = mistake == "wide" && at % cols == 8;
            let ways = [('L', at % cols > 0), ('U', at >= cols), ('R', at % cols + 1 < cols && !is_blind), ('D', at / cols + 1 < rows)];
            for ((letter, exists), next) in ways.into_iter().zip([at.wrapping_sub(1), at.wrapping_sub(cols), at + 1, at + cols]) {
                match if exists { std::mem::replace(&mut cells[next], b'*') } else { b'*' } {
                    b'.' => queue.push_back((next, format!("{route}{letter}"))),
                    b'P' => found = Some(format!("{route}{letter}")),
                    _ => {}
                }
            }
        }
        let is_stale = mistake == "state" && had_failure;
        match found.filter(|route| route.len() + usize::from(mistake == "strict") <= limit && !is_stale) {
            Some(route) if mistake == "backwards" => output += &format!("{}\n{}\n", route.len(), route.chars().rev().collect::<String>()),
            Some(route) => output += &format!("{}\n{route}\n", route.len()),
            None => (output, had_failure) = (output + "-1\n", true),
        }
        if mistake == "one-case" {
            break;
        }
    }
    print!("{output}");
}
