//! The text of `--help`.

pub const GENERATE: &str = "\
Makes tests for grid-maze problems, and finds inputs on which a program fails.

Usage:
  rescue-gen FAMILY [FLAGS] [FORMAT FLAGS]         write one test file
  rescue-gen families                              list the families
  rescue-gen suite DIR [--seed N] [FORMAT FLAGS]   write a whole test set with answers
  rescue-gen stress [FLAGS] SOURCE                 find and shrink an input that a program fails
  rescue-gen bench [FLAGS] SOURCE                  time a program on huge maps of every family
Each command has its own --help. --version prints the version.

  --cases N         the number of cases [1]
  --rows N|A..B     the height, or a range with both ends included [5..20]
  --cols N|A..B     the width [5..20]
  --walls PERCENT   the share of walls in noise [30; in mixed, random for each case]
  --deadline KIND   tight (within 1 of the distance), loose (the largest T) or a number [tight]
  --ends KIND       hard (as far apart as the shape allows) or random [cases alternate, hard
                    first; in mixed, random for each case]
  --seed N          the same seed and flags give the same bytes [random, and shown on stderr]
  -o FILE           write to FILE, which appears only when it is complete [stdout]

The format's rules add the rest, such as layers, keys, fire, and further starts and goals. Where
each case states its layers or breaks, they are random, up to --max-layers and --max-breaks.

Examples:
  rescue-gen snake --rows 1000 --cols 1000 --seed 1 | rescue --answer distance
  rescue-gen mixed --format uva-11624 --cases 100 --seed 1 | rescue --format uva-11624

Exit codes: 0 done, 1 an I/O error, 2 bad usage or a request that cannot be met.
";

pub const FAMILIES: &str = "\
Lists the families of maps, and the mistakes that each one exposes.

Example:
  rescue-gen families
";

pub const SUITE: &str = "\
Writes a test set with answers, as NAME.in and NAME.out in DIR. If any of those files is there
already, or it is interrupted, it writes nothing. Where the format states no largest side, that is
1000, or less with keys, turns or breaks. The test `largest` is at the format's bounds, up to
--max-cells [20 million states].

Usage: rescue-gen suite DIR [--seed N] [FORMAT FLAGS]

Example:
  rescue-gen suite test --format cses-1193 --seed 1
";

pub const STRESS: &str = "\
Runs a program on generated inputs until one fails, shrinks that input, and reports it. Unix only.

Usage: rescue-gen stress [FLAGS] [FORMAT FLAGS] SOURCE
       rescue-gen stress [FLAGS] [FORMAT FLAGS] -- COMMAND [ARG...]

  --reference PROGRAM a source or an executable whose output is the right one, token by token;
                      the format then only describes the input [rescue's own answers]
  --generator PROGRAM a source or an executable that is called with a seed and a size, and prints one
                      input. The size starts at 1 and grows. With --reference and no format flag,
                      the input may be anything [the built-in inputs]
  --input FILE        run only this input, such as a saved failure, and do not search
  --time-limit S      CPU seconds per run [2; Java and JavaScript 4, Python 8]
  --memory-limit MB   the most memory that a run may use [512]
  --stack-limit MB    the stack size of a run [the memory limit, up to 1024]
  --budget S          seconds to search; shrinking may take as many more [30]
  --jobs N            how many runs go in parallel [one per core]
  --seed N            the same seed gives the same inputs [random]
  --out DIR           where a failure is saved as NAME.in and NAME.out [failures]

SOURCE is a .c, .cpp, .rs, .java, .py, .go or .js file, which is built and run in a temporary folder.
COMMAND is started without a shell. ONLINE_JUDGE is defined for both. Java, Python and JavaScript get
a little time and memory for their runtimes on top of the limits. Where the format states no largest
side, that is 1000, or less with keys, turns or breaks. For huge maps, use `rescue-gen bench`.

Examples:
  rescue-gen stress --format cses-1193 solution.cpp
  rescue-gen stress --format cses-1193 --reference slow.py -- ./fewest-turns
  rescue-gen stress --generator gen.py --reference slow.py solution.cpp
  rescue-gen stress --input failures/wrong-answer-1.in --format cses-1193 solution.cpp

Exit codes: 0 nothing found, 1 a failure found, 2 it could not run (as when a source does not
compile, or the reference or the generator fails), 130 interrupted.
";

pub const BENCH: &str = "\
Times a program on one large square map of each family at each side, and checks every answer. Unix only.

Usage: rescue-gen bench [FLAGS] [FORMAT FLAGS] SOURCE
       rescue-gen bench [FLAGS] [FORMAT FLAGS] -- COMMAND [ARG...]

  --sides A,B,...     the sides of the maps [1000,3000, or the format's largest if that is less]
  --families A,B,...  the families to run; `rescue-gen families` lists them [all that the format allows]
  --csv FILE          also write a row for each run to FILE; with -, the table goes to stderr
  --reference PROGRAM a source or an executable whose output is the right one, token by token
                      [rescue's own answers]
  --time-limit S      CPU seconds per run [60; Java and JavaScript 120, Python 240]
  --memory-limit MB   the most memory that a run may use [4096]
  --stack-limit MB    the stack size of a run [the memory limit, up to 1024]
  --seed N            the same seed gives the same maps [random]

SOURCE and COMMAND are as for `rescue-gen stress`. The table gives each family's CPU time at each
side, slowest first. Growth compares the two largest sides: n^1.0 is time in proportion to the cells,
and n^2.0 to their square. Memory is the peak of all runs. The column `rescue` is the time of rescue
on the largest map. Each input is a file in the temporary folder (TMPDIR), one at a time.

Examples:
  rescue-gen bench solution.cpp
  rescue-gen bench --sides 5000,10000 --families snake,noise --csv times.csv -- ./solution

Exit codes: 0 every run passed, 1 a run failed, 2 it could not run (as when a source does not
compile, or the reference fails), 130 interrupted.
";
