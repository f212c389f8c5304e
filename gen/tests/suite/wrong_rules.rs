//! The mistakes that go with each rule. Those that cost time or room count their work instead of being
//! timed, against limits that suit files of [`CELLS`] cells.

use crate::maze::{Leap, Maze, NEVER, State};
use crate::naive::Outcome;
use rescue::Square;
use std::collections::VecDeque;

pub const CELLS: usize = 16_000;
/// In cells visited. A right solution visits each once or twice.
const WORK_LIMIT: usize = 50 * CELLS;
const STACK_FRAMES: usize = CELLS / 2;
/// What one flush costs, in cells visited.
const FLUSH: usize = 100;

/// `None` is a crash, or a run over the time limit.
pub type Solution = fn(Maze) -> Option<Outcome>;

/// The presets that must each expose a mistake, its name, and a solution that makes it.
pub const MISTAKES: &[(&[&str], &str, Solution)] = &[
    (LAYERS, "the sides read in another order", |maze| {
        steps(Maze { size: [maze.size[1], maze.size[0], maze.size[2]], ..maze })
    }),
    (LAYERS, "a row runs on into the next", |maze| steps(Maze { step: row_runs_on, ..maze })),
    (TWO_OR_MORE_LAYERS, "a layer runs on into the next", |maze| steps(Maze { step: layer_runs_on, ..maze })),
    (TWO_OR_MORE_LAYERS, "no move back a layer", |maze| steps(Maze { step: never_back, ..maze })),
    (LIFTS, "standing on a lift", |maze| steps(Maze { step: stays_on_dead_lift, ..maze })),
    (LIFTS, "riding into a lift", |maze| steps(Maze { step: rides_into_lift, ..maze })),
    (LIFTS, "riding into a wall", rides_into_wall),
    (LIFTS, "the goal tested before the ride", |maze| steps(Maze { step: misses_goal_by_lift, ..maze })),
    (STARTS, "only the first start", |maze| {
        steps(Maze { starts: maze.starts.iter().copied().take(1).collect(), ..maze })
    }),
    (STARTS, "one search per start", |maze| {
        afford(maze.starts.iter().map(|&start| maze.spreading_from(vec![start])))?;
        steps(maze)
    }),
    (STARTS, "a queue sized for one start", |maze| {
        (maze.starts.len() as isize <= 2 * (maze.size[1] + maze.size[2])).then_some(maze).and_then(steps)
    }),
    (EVERY_CELL, "something is left to reach", |maze| {
        Some(Outcome::Steps(maze.steps().filter(|&steps| steps > 0)))
    }),
    (EVERY_CELL, "a list as a queue", |maze| {
        (3 * maze.starts.len() <= CELLS).then_some(maze).and_then(steps)
    }),
    (&["boj-7576"], "there is a start", |maze| (!maze.starts.is_empty()).then_some(maze).and_then(steps)),
    (FIRE, "only one fire", |maze| {
        let first = maze.cells_of(Square::Fire).into_iter().take(1).collect();
        steps(Maze { burns: maze.spreading_from(first).distances(), ..maze })
    }),
    (FIRE, "at least one fire", |maze| maze.squares.contains(&Square::Fire).then_some(maze).and_then(steps)),
    (FIRE, "one search per fire", |maze| {
        afford(maze.cells_of(Square::Fire).into_iter().map(|fire| maze.spreading_from(vec![fire])))?;
        steps(maze)
    }),
    (FIRE, "a tie wins", |maze| with_burns(maze, |time| time.saturating_add(1))),
    (FIRE, "one step ahead loses", |maze| with_burns(maze, |time| time.saturating_sub(1))),
    (FIRE, "never is time 0", |maze| with_burns(maze, |time| if time == NEVER { 0 } else { time })),
    (FIRE, "the walker needs a move", needs_a_move),
    (FIRE, "fire through walls", |maze| {
        let fire = maze.spreading_from(maze.cells_of(Square::Fire));
        steps(Maze {
            burns: Maze { squares: vec![Square::OPEN; fire.squares.len()], ..fire }.distances(),
            ..maze
        })
    }),
    (COSTS, "a plain queue that closes a cell when first seen", |maze| plain_queue(&maze, false)),
    (COSTS, "stopping at the first sight of the goal", |maze| plain_queue(&maze, true)),
    (BREAKS, "one visited array for all counts", |maze| plain_queue(&maze, false)),
    (BREAKS, "one search per wall", |maze| {
        afford(maze.cells_of(Square::Wall).into_iter().map(|wall| {
            let mut broken = Maze { breaks: 0, ..maze.clone() };
            broken.squares[wall] = Square::OPEN;
            broken
        }))?;
        steps(maze)
    }),
    (BREAKS, "a map has two cells", needs_a_move),
    (KEYS, "keys left out of the mark", |maze| {
        steps(Maze { mark: |state| State { keys: 0, ..state }, ..maze })
    }),
    (KEYS, "a key is used up", |maze| steps(Maze { uses_keys_up: true, ..maze })),
    (KEYS, "a door taken for a key", |maze| {
        misread(maze, |_, square| if let Square::Door(kind) = square { Square::Key(kind) } else { square })
    }),
    (KEYS, "a key taken for a door", |maze| {
        misread(maze, |_, square| if let Square::Key(kind) = square { Square::Door(kind) } else { square })
    }),
    (KEYS, "the last kind of key is missed", |maze| {
        misread(
            maze,
            |maze, square| if square == Square::Key(maze.key_kinds - 1) { Square::OPEN } else { square },
        )
    }),
    (KEYS, "a door without a key is open", |maze| {
        misread(maze, |maze, square| match square {
            Square::Door(kind) if !maze.squares.contains(&Square::Key(kind)) => Square::OPEN,
            _ => square,
        })
    }),
    (PORTALS, "every twin tried from every portal", every_twin),
    (PORTALS, "the jump is forced", |maze| steps(Maze { must_jump: true, ..maze })),
    (PORTALS, "the jump is free", |maze| steps(Maze { jump_cost: 0, ..maze })),
    (PORTALS, "only two of a kind", |mut maze| {
        for kind in 0..26 {
            maze.cells_of(Square::Portal(kind))
                .into_iter()
                .skip(2)
                .for_each(|at| maze.squares[at] = Square::OPEN);
        }
        steps(maze)
    }),
    (PORTALS, "all portals are of one kind", |maze| {
        misread(maze, |_, square| if let Square::Portal(_) = square { Square::Portal(0) } else { square })
    }),
    (TURNS, "one mark for all facings", |maze| {
        steps(Maze { mark: |state| State { facing: 0, ..state }, ..maze })
    }),
    (NO_FACING, "the first move is a turn", |maze| steps(Maze { facings: vec![0], ..maze })),
    (&["atcoder-typical90-043"], "a ray stops at a marked cell", short_rays),
    (&["aoc-2024-16"], "turning back is one turn", |maze| {
        steps(Maze { turn_costs: [0, 1000, 1000], ..maze })
    }),
    (KNIGHT, "a move is missing", |maze| steps(Maze { leaps: maze.leaps[1..].to_vec(), ..maze })),
    (KNIGHT, "a border of one cell", |maze| steps(Maze { step: thin_border, ..maze })),
    (KNIGHT, "the board has no corners", endless_board),
    (KNIGHT, "the knight needs a move", needs_a_move),
    (EIGHT, "a diagonal is missing", |maze| {
        let leaps = maze.leaps.iter().copied().filter(|&leap| leap != [0, 1, -1]).collect();
        Some(Outcome::Regions(Maze { leaps, ..maze }.regions()))
    }),
    (TABLE, "a wall is not reached", |maze| table(&maze, |entry| entry.or(Some(NEVER)))),
    (TABLE, "what is not reached is a wall", |maze| {
        table(&maze, |entry| entry.filter(|&steps| steps != NEVER))
    }),
    (TABLE, "the start is entered again", |maze| {
        table(&maze, |entry| if entry == Some(0) { Some(2) } else { entry })
    }),
    (TABLE, "a flush per number", |maze| {
        table(&maze, |entry| entry).filter(|_| maze.squares.len() * FLUSH <= WORK_LIMIT)
    }),
    (REGIONS, "recursion", |maze| regions_if(&maze, |sizes| sizes.iter().all(|&size| size <= STACK_FRAMES))),
    (REGIONS, "marks cleared per region", |maze| {
        regions_if(&maze, |sizes| sizes.len() * maze.squares.len() / 64 <= WORK_LIMIT)
    }),
    (REGIONS, "there is a region", |maze| regions_if(&maze, |sizes| !sizes.is_empty())),
];

const LAYERS: &[&str] = &["poj-2251"];
const TWO_OR_MORE_LAYERS: &[&str] = &["poj-2251", "hdu-2102"];
const LIFTS: &[&str] = &["hdu-2102"];
const STARTS: &[&str] = &["boj-7576", "atcoder-agc033-a", "hdu-1242"];
const EVERY_CELL: &[&str] = &["boj-7576", "atcoder-agc033-a"];
const FIRE: &[&str] = &["uva-11624", "cses-1194"];
const COSTS: &[&str] = &["hdu-1242", "boj-1261"];
const BREAKS: &[&str] = &["boj-2206"];
const KEYS: &[&str] = &["hdu-1429", "boj-1194"];
const PORTALS: &[&str] = &["atcoder-abc184-e"];
const TURNS: &[&str] = &["codeforces-793b", "atcoder-typical90-043", "aoc-2024-16"];
const NO_FACING: &[&str] = &["codeforces-793b", "atcoder-typical90-043"];
const KNIGHT: &[&str] = &["boj-7562"];
const EIGHT: &[&str] = &["hdu-1241"];
const TABLE: &[&str] = &["boj-14940"];
const REGIONS: &[&str] = &["cses-1192", "boj-1926"];

fn steps(maze: Maze) -> Option<Outcome> {
    Some(Outcome::Steps(maze.steps()))
}

/// Whether there is time for all these searches.
fn afford(mut searches: impl Iterator<Item = Maze>) -> Option<usize> {
    let visited = |maze: Maze| maze.distances().into_iter().filter(|&steps| steps != NEVER).count();
    searches.try_fold(WORK_LIMIT, |left, maze| left.checked_sub(visited(maze)))
}

/// The cell this many places on in one flat array.
fn offset(maze: &Maze, from: usize, places: isize) -> Option<usize> {
    from.checked_add_signed(places).filter(|&next| next < maze.squares.len())
}

fn row_runs_on(maze: &Maze, from: usize, leap: Leap) -> Option<usize> {
    maze.ride(from, leap).or(offset(maze, from, leap[2]))
}

fn layer_runs_on(maze: &Maze, from: usize, leap: Leap) -> Option<usize> {
    let beyond =
        offset(maze, from, leap[1] * maze.size[2]).filter(|&next| maze.squares[next] != Square::Lift);
    maze.ride(from, leap).or(beyond)
}

fn never_back(maze: &Maze, from: usize, leap: Leap) -> Option<usize> {
    maze.ride(from, leap).filter(|&next| maze.place(next)[0] >= maze.place(from)[0])
}

fn stays_on_dead_lift(maze: &Maze, from: usize, leap: Leap) -> Option<usize> {
    maze.ride(from, leap).filter(|&next| !maze.is_wall(next)).or(maze.leap(from, leap))
}

fn rides_into_lift(maze: &Maze, from: usize, leap: Leap) -> Option<usize> {
    maze.leap(from, leap)
        .map(|next| if maze.squares[next] == Square::Lift { maze.opposite(next) } else { next })
}

/// A wall that faces a lift can be entered, but only from the lift.
fn rides_into_wall(mut maze: Maze) -> Option<Outcome> {
    const LANDING: Square = Square::Goal(1);
    for lift in maze.cells_of(Square::Lift) {
        let facing = maze.opposite(lift);
        if maze.is_wall(facing) {
            maze.squares[facing] = LANDING;
        }
    }
    maze.step = |maze, from, leap| {
        maze.leap(from, leap).filter(|&next| maze.squares[next] != LANDING).and(maze.ride(from, leap))
    };
    steps(maze)
}

fn misses_goal_by_lift(maze: &Maze, from: usize, leap: Leap) -> Option<usize> {
    maze.ride(from, leap).filter(|&next| !maze.goals.contains(&next) || Some(next) == maze.leap(from, leap))
}

fn with_burns(maze: Maze, change: fn(usize) -> usize) -> Option<Outcome> {
    steps(Maze { burns: maze.burns.iter().copied().map(change).collect(), ..maze })
}

/// Tests for the goal only where a move lands.
fn needs_a_move(mut maze: Maze) -> Option<Outcome> {
    maze.goals.retain(|goal| !maze.starts.contains(goal));
    steps(maze)
}

/// First in, first out, with one entry a cell, up to the first sight of a goal.
fn plain_queue(maze: &Maze, improves: bool) -> Option<Outcome> {
    let mut best = vec![NEVER; maze.squares.len()];
    maze.starts.iter().for_each(|&start| best[start] = 0);
    let mut queue: VecDeque<_> = maze.starts.iter().map(|&start| (start, 0)).collect();
    while let Some((at, broken)) = queue.pop_front().filter(|_| best[maze.goals[0]] == NEVER) {
        for next in maze.neighbours(at) {
            let time = best[at] + usize::from(maze.squares[next].cost());
            let broken = broken + usize::from(maze.is_wall(next));
            if broken <= maze.breaks && (best[next] == NEVER || (improves && time < best[next])) {
                best[next] = time;
                queue.push_back((next, broken));
            }
        }
    }
    Some(Outcome::Steps(Some(best[maze.goals[0]]).filter(|&steps| steps != NEVER)))
}

fn misread(maze: Maze, read: fn(&Maze, Square) -> Square) -> Option<Outcome> {
    steps(Maze { squares: maze.squares.iter().map(|&square| read(&maze, square)).collect(), ..maze })
}

/// Only the portals that are well nearer than the goal are sure to be jumped from.
fn every_twin(maze: Maze) -> Option<Outcome> {
    let distances = maze.distances();
    let work = (0..26).map(|kind| maze.cells_of(Square::Portal(kind))).map(|twins| {
        twins.len() * twins.iter().filter(|&&at| distances[at] < distances[maze.goals[0]] - 1).count()
    });
    steps(maze.clone()).filter(|_| work.sum::<usize>() <= WORK_LIMIT)
}

/// A breadth-first search whose steps are straight lines.
fn short_rays(maze: Maze) -> Option<Outcome> {
    let mut rays = vec![NEVER; maze.squares.len()];
    rays[maze.starts[0]] = 0;
    let mut queue = VecDeque::from([maze.starts[0]]);
    while let Some(from) = queue.pop_front() {
        for &leap in &maze.leaps {
            let mut at = from;
            while let Some(next) =
                maze.leap(at, leap).filter(|&next| !maze.is_wall(next) && rays[next] == NEVER)
            {
                (at, rays[next]) = (next, rays[from] + 1);
                queue.push_back(next);
            }
        }
    }
    let turns = Some(rays[maze.goals[0]]).filter(|&rays| rays != NEVER).map(|rays| rays - 1);
    Some(Outcome::Steps(turns.filter(|&turns| turns as i64 <= maze.limit)))
}

/// One cell between two rows, which a leap of two clears.
fn thin_border(maze: &Maze, from: usize, [_, rows, cols]: Leap) -> Option<usize> {
    let ([_, row, col], stride) = (maze.place(from), maze.size[2] + 1);
    let number = (row + rows) * stride + col + cols;
    maze.leap(0, [0, number.div_euclid(stride), number.rem_euclid(stride)])
}

/// What a formula for the distance gives.
fn endless_board(maze: Maze) -> Option<Outcome> {
    const ROOM: isize = 2;
    let size = [1, maze.size[1] + 2 * ROOM, maze.size[2] + 2 * ROOM];
    let moved = |at: usize| vec![((maze.place(at)[1] + ROOM) * size[2] + maze.place(at)[2] + ROOM) as usize];
    let (starts, goals, cells) = (moved(maze.starts[0]), moved(maze.goals[0]), (size[1] * size[2]) as usize);
    steps(Maze { size, starts, goals, squares: vec![Square::OPEN; cells], burns: vec![NEVER; cells], ..maze })
}

fn table(maze: &Maze, change: fn(Option<usize>) -> Option<usize>) -> Option<Outcome> {
    Some(Outcome::Table(maze.table().into_iter().map(change).collect()))
}

fn regions_if(maze: &Maze, survives: impl Fn(&[usize]) -> bool) -> Option<Outcome> {
    Some(maze.regions()).filter(|sizes| survives(sizes)).map(Outcome::Regions)
}
