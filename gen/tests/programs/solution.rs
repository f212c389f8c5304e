//! A solution to `--answer moves` for the `stress` tests. Its argument names a mistake to make.

use std::collections::VecDeque;

fn main() {
    let mistake = std::env::args().nth(1).unwrap_or_default();
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let (mut words, mut output, mut had_failure) = (input.split_whitespace().skip(1), String::new(), false);
    while let Some(rows) = words.next() {
        let [rows, cols, limit]: [usize; 3] = [rows, words.next().unwrap(), words.next().unwrap()].map(|word| word.parse().unwrap());
        let mut cells: Vec<u8> = words.by_ref().take(rows).flat_map(str::bytes).collect();
        assert!(mistake != "crash" || rows < 3, "too many rows");
        let start = cells.iter().position(|&cell| cell == b'S').unwrap();
        let (mut queue, mut found) = (VecDeque::from([(start, String::new())]), None);
        cells[start] = b'*';
        while let Some((at, route)) = queue.pop_front() {
            let is_blind = mistake == "wide" && at % cols == 16;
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
    }
    print!("{output}");
}
