//! The text of `--help`.

pub const SOLVE: &str = "\
Finds shortest routes through grid mazes, in the formats of online judges.

Usage:
  rescue [FILE] [FORMAT FLAGS]                       solve; reads stdin without FILE, or for -
  rescue check [FORMAT FLAGS] INPUT OUTPUT [ANSWER]  judge a program's output
  rescue validate [FILE] [FORMAT FLAGS]              check a test file strictly
  rescue show [FILE] [--case K] [--svg OUT]          draw a case
  rescue bundle [FORMAT FLAGS]                       print a one-file Rust submission
  rescue formats [NAME]                              list the presets, or print one as flags
Each command has its own --help. --version prints the version.

By default the input is the number of cases, then for each its rows, columns and step limit T, and
a map of S (start), P (goal), . (open) and * (wall). The answer to each is YES or NO.

Example:
  printf '1\\n2 3 5\\nS*P\\n...\\n' | rescue --answer moves

Exit codes: 0 done, 1 bad input or an I/O error, 2 bad usage.
";

pub const CHECK: &str = "\
Judges a program's output, token by token. Any shortest route passes, unless --order is given.

Usage: rescue check [FORMAT FLAGS] INPUT OUTPUT [ANSWER [REPORT]]

The right answers are worked out from INPUT; an ANSWER file is only checked in turn. One of the
files may be - for stdin. Rows and columns in messages count from --base. The verdict goes to
stderr, or to the file REPORT. Testlib's -appes, --testset X and --group Y are taken and ignored.

Example:
  ./my_solution < 1.in | rescue check --format cses-1193 1.in -

Exit codes, as testlib's: 0 accepted, 1 wrong answer, 2 missing or surplus tokens or no OUTPUT,
3 a bad INPUT, a wrong ANSWER or bad usage.
";

pub const VALIDATE: &str = "\
Checks that a test file is laid out exactly as rescue-gen would write it, and keeps the format's
bounds and promises.

Usage: rescue validate [FILE] [FORMAT FLAGS]

Testlib's --testset X and --group Y are taken and ignored. --testOverviewLogFileName F leaves F empty.

Example:
  rescue validate --format cses-1193 1.in

Exit codes, as testlib's: 0 valid, 3 anything else.
";

pub const SHOW: &str = "\
Draws a case with its route and the waves of a breadth-first search. Large maps are scaled down.

Usage: rescue show [FILE] [--case K] [--svg OUT] [FORMAT FLAGS]

  --case K    the case to draw, from 1 [1]
  --svg OUT   write SVG to OUT, or to stdout for -, instead of text

Text has colours only on a terminal, and not if NO_COLOR is set.

Example:
  rescue-gen caves --rows 20 --cols 36 | rescue show
";

pub const BUNDLE: &str = "\
Prints the solver as one Rust source file for the given format. It builds on Rust 1.63 and later.

Usage: rescue bundle [FORMAT FLAGS]

Example:
  rescue bundle --format cses-1193 > main.rs
";

pub const FORMATS: &str = "\
Lists the presets, or prints one as flags that can be pasted into a shell and changed.

Usage: rescue formats [NAME]

Example:
  rescue formats cses-1193
";

pub const FORMAT: &str = "
Format flags, as --flag VALUE or --flag=VALUE. They override the preset's; defaults are in [ ].
  --format NAME     the preset to start from; `rescue formats` lists them [rescue]
  --framing KIND    one, count, eof, zeros (up to a header of zeros) or any (count or eof) [any]
  --header WORDS    the numbers before a map, from: rows cols size limit r1 c1 r2 c2 _
                    with \\n for a line break [rows cols limit]
  --footer WORDS    the numbers after a map
  --open CHARS      symbols of open cells [.]
  --wall CHARS      symbols of walls [*]
  --start C         symbol of the start; with '' and no r1 c1, the top-left corner [S]
  --goal C          symbol of the goal; with '' and no r2 c2, the bottom-right corner [P]
  --base 0|1        number of the first row and column [0]
  --limit N         T, where the input has none
  --answer KIND     verdict, distance, moves or path [verdict]
  --found TEXT      the answer, with \\n {case} {steps} {cells} {moves} {path} [YES]
  --failed TEXT     the answer without a route, with \\n {case} [NO]
  --point TEXT      one cell of {path} [({r},{c})]
  --join TEXT       what stands between two cells of {path} [ -> ]
  --order LETTERS   rank of the moves; once given, check demands that very route [DRUL]
For validate and rescue-gen:
  --spaced, --packed              a blank between cells, or none [packed]
  --min-side N, --max-side N      bounds of rows and columns; ROWSxCOLS bounds each apart
  --min-limit N, --max-limit N    bounds of T [0, 2000000000]
  --max-cases N                   most cases in a file
  --promise LIST                  any of reachable,unique,one-route,distinct,walled
";
