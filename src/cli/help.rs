//! The text of `--help` and `help`.

pub const SOLVE: &str = "\
Finds shortest routes, distances and regions in grid mazes, in the formats of online judges.

Usage:
  rescue [FILE] [FORMAT FLAGS]                       solve; reads stdin without FILE, or for -
  rescue check [FORMAT FLAGS] INPUT OUTPUT [ANSWER]  judge a program's output
  rescue validate [FILE] [FORMAT FLAGS]              check a test file strictly
  rescue show [INPUT [OUTPUT]] [FORMAT FLAGS]        draw a case, or why an output is wrong
  rescue bundle [FORMAT FLAGS]                       print a one-file Rust submission
  rescue formats [NAME]                              list the presets, or print one as flags
  rescue help [COMMAND]                              explain a command, as its --help does
--version prints the version. To make tests or to stress-test a solution, use rescue-gen.

By default the input is the number of cases, then for each its rows, columns and step limit T, and
a map of S (start), P (goal), . (open) and * (wall). The answer to each is YES or NO.

Example:
  printf '1\\n2 3 5\\nS*P\\n...\\n' | rescue --answer moves

Exit codes: 0 done, 1 bad input or an I/O error, 2 bad usage.
";

pub const CHECK: &str = "\
Judges a program's output, token by token, and replays its routes under the rules. It accepts any
best route; with --order only the first, and with --accept any every legal one. --accept short
accepts a best route, or any legal route of at most rows x columns steps.

Usage: rescue check [FORMAT FLAGS] INPUT OUTPUT [ANSWER [REPORT]]

The right answers are worked out from INPUT; an ANSWER file is checked against them too. One of the
files may be - for stdin. Rows and columns in messages count from --base. The verdict goes to
stderr, or to the file REPORT, which must be new, empty or an earlier report. Testlib's -appes,
--testset X and --group Y are accepted and ignored.

Example:
  ./my_solution < 1.in | rescue check --format cses-1193 1.in -

Exit codes, as testlib's: 0 accepted, 1 wrong answer, 2 missing or surplus tokens or no OUTPUT,
3 a bad INPUT, a wrong ANSWER or bad usage.
";

pub const VALIDATE: &str = "\
Checks that a test file is laid out exactly as rescue-gen would write it, and keeps the format's
bounds and promises.

Usage: rescue validate [FILE] [FORMAT FLAGS]

Testlib's --testset X, --group Y and --testCase N are accepted and ignored. Its
--testOverviewLogFileName F, --testMarkupFileName F and --testCaseFileName F each leave an empty
file F, and refuse a file that is not empty.

Example:
  rescue validate --format cses-1193 1.in

Exit codes, as testlib's: 0 valid, 3 anything else.
";

pub const BUNDLE: &str = "\
Prints a solution to the format's problem as one Rust source file, to hand to a judge.

Usage: rescue bundle [--fast] [FORMAT FLAGS]

By default it is a short, commented breadth-first search in safe Rust, for Rust 1.41 and later.

  --fast   search with bit-parallel engines instead, in under 48,000 bytes; for the plain problem
           only, and for Rust 1.75 and later

Example:
  rescue bundle --format cses-1193 > main.rs
";

pub const FORMATS: &str = "\
Lists the presets with their topics, in an order to learn them in. With NAME, prints one as flags
that can be pasted into a shell, or saved as a file for --format, and changed.

Usage: rescue formats [NAME]

Example:
  rescue formats cses-1193

`rescue help formats` explains the flags.
";

pub const FORMAT_FLAGS: &str = "\
Format flags describe a problem: its input, its rules and its answers. Write --flag VALUE or
--flag=VALUE. A flag overrides what the preset says. Defaults are in [ ].

  --format NAME     a preset, or a file of flags if NAME has a / or a . in it [rescue]
                    `rescue formats` lists the presets, and `rescue formats NAME` prints one

Layout:
  --framing KIND    one, count, eof, zeros (up to a header of zeros) or any (count or eof) [any]
  --header WORDS    the fields before a map, from: rows cols size layers limit breaks r1 c1 r2 c2,
                    _ (an ignored number), 1..100 (an ignored number in that range), =word (exactly
                    that word) and \\n [rows cols limit]
  --footer WORDS    the fields after a map
  --no-map          no rows follow the header, and every cell is open
  --open CHARS      symbols of open cells; a minus and a digit are one symbol [.]
  --wall CHARS      symbols of walls, or '' [*]
  --base 0|1        number of the first row and column [0]

Ends:
  --start C         symbol of the start; with '' and no r1 c1, the first cell [S]
  --goal C          symbol of the goal; with '' and no r2 c2, the last cell [P]
  --goal border     any open cell on the edge
  --goal exit       any open cell on the edge, except where the walker starts
  --goal all        every open cell; the answer is the distance of the farthest
  --starts C, --goals C    a map may hold many of these; the nearest pair counts
  --from R,C, --to R,C     the same ends in every case

Rules, which can be mixed:
  --limit N         T, the most steps, where the input has none
  --strict          a route must cost less than T, not at most T
  --moves KIND      4, 8 or knight [4]
  --layers N        the number of maps in a case; a move may go to the next or the previous one [1]
  --lift CHARS      with two layers, the only way between them
  --portals CHARS   from such a cell, a step may jump to any other cell with the same symbol
  --breaks N        at most N steps may land on walls
  --keys CHARS, --doors CHARS    the first key opens the first door, and so on; up to 10 kinds
  --cost LIST       what entering a cell costs, 0 to 9, as in 'x=2 .=0' [1]
  --turn N          each quarter turn adds N to the cost, from 1 to 1000
  --facing LETTER   the facing at the start: D, R, U or L; by default the first move needs no turn
  --fire CHARS      cells that burn at time 0; the walker must stay ahead of the fire

Answers:
  --answer KIND     verdict, distance, moves, path, table, reached or regions [verdict]
  --found TEXT      the answer, with \\n {case} and the fields of one question [YES]
                      a route: {steps} {cells} {moves} {path}
                      the spread from the starts: {table} {reached}
                      regions: {regions} {largest} {sizes}
  --failed TEXT     the answer without a route, with \\n {case} [NO]
  --point TEXT      one cell of {path} [({r},{c})]
  --join TEXT       the separator between the cells of {path}, and between {sizes} [ -> ]
  --blocked TEXT, --unreached TEXT    a wall, and an open cell not reached, in {table} [-1]
  --order LETTERS   the order of preference of the moves; check then accepts only that route [DRUL]
  --accept KIND     the routes that check accepts: best, any (every legal one) or short (a best one,
                    or a legal one of at most rows x columns steps) [best]

Test files, for validate and rescue-gen:
  --spaced, --packed              a space between cells, or none [packed]
  --layer-gap KIND                blank lines around layers: none, between or after [none]
  --min-side N, --max-side N      bounds of rows and columns; ROWSxCOLS gives one for each
  --min-limit N, --max-limit N    bounds of T [0, 2000000000]
  --max-layers N, --max-breaks N  the most that a header may state [the largest side, 10]
  --max-cases N, --max-cells N    the most in a file
  --count 'CHARS=MIN..MAX ...'    how many cells of a case hold any of these symbols, as in
                                  'F=1..5 x=..9 a=1'
  --max-region N                  the most cells in one region
  --blocked-ends                  an end given by a corner or by coordinates may be a wall
  --promise LIST                  any of reachable, unique, one-route, distinct, walled,
                                  corner-start and plain-ends, separated by commas
";
