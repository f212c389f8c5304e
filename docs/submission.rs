// Whether a way leads through a grid, by breadth-first search.

use std::io::{self, BufReader, BufWriter, Write};

const NO_LIMIT: i64 = 1 << 62;
const OUTSIDE: u8 = 0;

fn main() -> io::Result<()> {
    let mut input = input::Input(BufReader::with_capacity(1 << 16, io::stdin()));
    let mut out = BufWriter::new(io::stdout());
    let mut map = Vec::new();
    let mut bfs = bfs::Bfs::default();
    // The first number counts the cases if a line break follows it.
    let mut first = Some(input.number());
    let cases = if input.skip_blanks() { first.take() } else { None };
    for _ in 0..cases.unwrap_or(NO_LIMIT) {
        let rows = first.take().unwrap_or_else(|| input.number()) as usize;
        let cols = input.number() as usize;
        let limit = input.number();
        if rows == 0 {
            break; // no case is left
        }
        // A margin lies around the map, so no move needs to ask whether it leaves it.
        let width = cols + 1;
        let cell_at = |row: usize, col: usize| (row + 1) * width + col + 1;
        map.clear();
        map.resize(cell_at(rows + 1, 0), OUTSIDE);
        for row in 0..rows {
            row::read(&mut input, &mut map[cell_at(row, 0)..cell_at(row, cols)]);
        }
        // Unlike `position`, `str::find` compares many bytes at a time.
        let text = std::str::from_utf8(&map).expect("a map is ASCII");
        let start = text.find('S').expect("a map has a start");
        let goal = text.find('P').expect("a map has a goal");

        let down = width as isize;
        let moves = [down, 1, -down, -1];
        bfs.reset(&map, |symbol| symbol != b'*' && symbol != OUTSIDE);
        bfs.enter(start, bfs::START);
        if bfs.distance(&moves, goal, limit).is_some() {
            writeln!(out, "YES")?;
        } else {
            writeln!(out, "NO")?;
        }
    }
    out.flush()
}

mod bfs {
    //! Breadth-first search over a flat map, where a cell is an index and a move is an offset.
    //! Each cell joins the queue once, so the queue is one array, nearest cells first.

    /// A cell's state is one of these, or else the index of the move that entered it.
    pub const START: u8 = 253;
    pub const BLOCKED: u8 = 254;
    pub const UNSEEN: u8 = 255;

    #[derive(Default)]
    pub struct Bfs {
        pub state: Vec<u8>,
        pub queue: Vec<u32>,
        /// From here on, the queue holds the frontier: the cells that the last step reached.
        pub head: usize,
    }

    impl Bfs {
        /// Begins a search in the memory of the last one. The map's margin must not be open.
        pub fn reset(&mut self, map: &[u8], is_open: impl Fn(u8) -> bool) {
            let state = |&symbol| if is_open(symbol) { UNSEEN } else { BLOCKED };
            self.state.clear();
            self.state.extend(map.iter().map(state));
            self.queue.clear();
            self.head = 0;
        }

        /// Queues `cell` if it is open and unseen, and notes how it was entered.
        pub fn enter(&mut self, cell: usize, how: u8) {
            // Pushing and taking back is quicker than a branch that cannot be predicted.
            let (state, length) = (self.state[cell], self.queue.len());
            self.state[cell] = if state == UNSEEN { how } else { state };
            self.queue.push(cell as u32);
            self.queue.truncate(length + usize::from(state == UNSEEN));
        }

        /// Moves the frontier one step on, and returns whether that reached any cell.
        #[inline]
        pub fn advance(&mut self, moves: &[isize]) -> bool {
            let end = self.queue.len();
            for index in self.head..end {
                let cell = self.queue[index] as isize;
                for (how, offset) in moves.iter().enumerate() {
                    self.enter((cell + offset) as usize, how as u8);
                }
            }
            self.head = end;
            self.queue.len() > end
        }

        /// The fewest steps from the starts to `goal`, if they are at most `limit`.
        #[inline]
        pub fn distance(&mut self, moves: &[isize], goal: usize, limit: i64) -> Option<i64> {
            let mut steps = 0;
            while self.state[goal] == UNSEEN && steps < limit && self.advance(moves) {
                steps += 1;
            }
            let is_reached = self.state[goal] != UNSEEN && self.state[goal] != BLOCKED;
            if is_reached && steps <= limit { Some(steps) } else { None }
        }
    }
}

mod input {
    //! Reads standard input through one buffer.

    use std::io::{BufRead, BufReader, Stdin};

    pub struct Input(pub BufReader<Stdin>);

    impl Input {
        /// Takes the next byte, if there is one and it is wanted.
        pub fn next_if(&mut self, is_wanted: impl Fn(&u8) -> bool) -> Option<u8> {
            let buffer = self.0.fill_buf().expect("the input cannot be read");
            let byte = buffer.first().copied().filter(is_wanted)?;
            self.0.consume(1);
            Some(byte)
        }
    }
    impl Input {
        /// Skips white space, and returns whether it held a line break.
        pub fn skip_blanks(&mut self) -> bool {
            let mut has_line_ended = false;
            while let Some(blank) = self.next_if(|byte| !byte.is_ascii_graphic()) {
                has_line_ended |= blank == b'\n' || blank == b'\r';
            }
            has_line_ended
        }

        /// The next number, saturated, or 0 if there is none.
        pub fn number(&mut self) -> i64 {
            self.skip_blanks();
            let sign = self.next_if(|&byte| byte == b'-' || byte == b'+');
            let mut value: i64 = 0;
            while let Some(digit) = self.next_if(u8::is_ascii_digit) {
                value = value.saturating_mul(10).saturating_add(i64::from(digit - b'0'));
            }
            if sign == Some(b'-') { -value } else { value }
        }
    }
}

mod row {
    //! Copies a row of cells in bulk, and removes blanks only if it has any.

    use super::input::Input;
    use std::io::Read;

    pub fn read(input: &mut Input, mut row: &mut [u8]) {
        loop {
            input.skip_blanks();
            input.0.read_exact(row).expect("the map is cut short");
            // Unlike `all`, `fold` never stops early, so it is vectorised.
            if row.iter().fold(true, |is_packed, byte| is_packed & byte.is_ascii_graphic()) {
                return;
            }
            let mut kept = 0;
            for index in 0..row.len() {
                row[kept] = row[index];
                kept += usize::from(row[index].is_ascii_graphic());
            }
            row = &mut row[kept..];
        }
    }
}
