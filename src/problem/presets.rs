//! The built-in formats. Each is only a set of flags, which are applied after those of the first.

/// A named set of format flags.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preset {
    name: &'static str,
    topic: &'static str,
    about: &'static str,
    flags: &'static str,
}

impl Preset {
    /// What `--format` takes.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// What the problem teaches, in a word.
    pub fn topic(&self) -> &'static str {
        self.topic
    }

    /// The problem that it fits.
    pub fn about(&self) -> &'static str {
        self.about
    }

    /// Its flags, as they would be typed in a shell. Single quotes are the only special characters.
    pub fn flags(&self) -> &'static str {
        self.flags
    }
}

/// Every preset: the default first, and the rest in the order that a student should meet them.
pub const PRESETS: [Preset; 39] = [
    Preset {
        name: "rescue",
        topic: "reach",
        about: "the default: a prince, a princess and a limit; YES or NO",
        flags: "--framing any --header 'rows cols limit' --footer '' --open . --wall '*' --start S \
                --goal P --base 0 --answer verdict --point '({r},{c})' --join ' -> ' --min-side 1 \
                --min-limit 0 --max-limit 2000000000",
    },
    Preset {
        name: "atcoder-atc001-a",
        topic: "reach",
        about: "AtCoder ATC001 A",
        flags: "--framing one --header 'rows cols' --wall '#' --start s --goal g --found Yes --failed No \
                --max-side 500",
    },
    Preset {
        name: "hero-in-maze",
        topic: "reach",
        about: "Hero In Maze (Nowcoder and others)",
        flags: "--framing zeros --header 'cols rows limit' --max-side 20 --min-limit 1",
    },
    Preset {
        name: "atcoder-abc007-c",
        topic: "distance",
        about: "AtCoder ABC007 C",
        flags: "--framing one --header 'rows cols\\nr1 c1\\nr2 c2' --wall '#' --start '' --goal '' \
                --base 1 --answer distance --max-side 50 --promise reachable,walled,distinct",
    },
    Preset {
        name: "acwing-844",
        topic: "distance",
        about: "AcWing 844",
        flags: "--framing one --header 'rows cols' --open 0 --wall 1 --start '' --goal '' \
                --answer distance --spaced --max-side 100 --promise reachable",
    },
    Preset {
        name: "boj-2178",
        topic: "distance",
        about: "Baekjoon 2178",
        flags: "--framing one --header 'rows cols' --open 1 --wall 0 --start '' --goal '' \
                --found '{cells}' --failed -1 --min-side 2 --max-side 100 --promise reachable",
    },
    Preset {
        name: "openjudge-2753",
        topic: "distance",
        about: "OpenJudge NOI 2753",
        flags: "--framing one --header 'rows cols' --wall '#' --start '' --goal '' --found '{cells}' \
                --failed -1 --max-side 40 --promise reachable",
    },
    Preset {
        name: "luogu-p1746",
        topic: "distance",
        about: "Luogu P1746",
        flags: "--framing one --header size --footer 'r1 c1 r2 c2' --open 0 --wall 1 --start '' \
                --goal '' --base 1 --answer distance --max-side 1000 --promise reachable",
    },
    Preset {
        name: "acwing-1101",
        topic: "distance",
        about: "AcWing 1101",
        flags: "--framing count --header 'rows cols' --wall '#' --goal E --found '{steps}' \
                --failed 'oop!' --min-side 2 --max-side 200 --max-cases 10",
    },
    Preset {
        name: "movingai",
        topic: "distance",
        about: "a map of the Moving AI benchmarks; give --from and --to",
        flags: "--framing one --header '=type =octile\\n=height rows\\n=width cols\\n=map' --open .GS \
                --wall @OTW --start '' --goal '' --answer distance",
    },
    Preset {
        name: "matrix",
        topic: "route",
        about: "a 0/1 matrix, corner to corner; the path, or -1",
        flags: "--header 'rows cols' --open 0 --wall 1 --start '' --goal '' --base 1 --answer path \
                --spaced",
    },
    Preset {
        name: "cses-1193",
        topic: "route",
        about: "CSES Labyrinth",
        flags: "--framing one --header 'rows cols' --wall '#' --start A --goal B \
                --found 'YES\\n{steps}\\n{moves}' --failed NO --max-side 1000",
    },
    Preset {
        name: "poj-3984",
        topic: "route",
        about: "POJ 3984",
        flags: "--framing one --header '' --open 0 --wall 1 --start '' --goal '' --found '{path}' \
                --failed -1 --point '({r}, {c})' --join '\\n' --spaced --min-side 5 --max-side 5 \
                --promise reachable,unique",
    },
    Preset {
        name: "nowcoder-hj43",
        topic: "route",
        about: "Nowcoder HJ43",
        flags: "--framing eof --header 'rows cols' --open 0 --wall 1 --start '' --goal '' \
                --found '{path}' --failed -1 --join '\\n' --spaced --min-side 2 --max-side 10 \
                --max-cases 1 --promise reachable,one-route",
    },
    Preset {
        name: "acwing-1076",
        topic: "route",
        about: "AcWing 1076",
        flags: "--framing one --header size --open 0 --wall 1 --start '' --goal '' --found '{path}' \
                --failed -1 --point '{r} {c}' --join '\\n' --spaced --max-side 1000 --promise reachable",
    },
    Preset {
        name: "lanqiao-2019",
        topic: "route",
        about: "Lanqiao Cup 2019, the maze",
        flags: "--framing one --header '' --open 0 --wall 1 --start '' --goal '' --found '{moves}' \
                --failed -1 --order DLRU --min-side 30x50 --max-side 30x50 --promise reachable",
    },
    Preset {
        name: "aoj-1130",
        topic: "flood",
        about: "Red and Black (AOJ 1130, POJ 1979, HDU 1312)",
        flags: "--framing zeros --header 'cols rows' --wall '#' --start @ --goal '' --answer reached \
                --max-side 20",
    },
    Preset {
        name: "cses-1192",
        topic: "regions",
        about: "CSES Counting Rooms",
        flags: "--framing one --header 'rows cols' --wall '#' --start '' --goal '' --answer regions \
                --max-side 1000",
    },
    Preset {
        name: "boj-1926",
        topic: "regions",
        about: "Baekjoon 1926: how many pictures, and the largest",
        flags: "--framing one --header 'rows cols' --open 1 --wall 0 --start '' --goal '' \
                --found '{regions}\\n{largest}' --spaced --max-side 500",
    },
    Preset {
        name: "hdu-1241",
        topic: "regions",
        about: "Oil Deposits (HDU 1241, UVa 572), with diagonals",
        flags: "--framing zeros --header 'rows cols' --open @ --start '' --goal '' --moves 8 \
                --answer regions --max-side 100 --max-region 100",
    },
    Preset {
        name: "boj-14940",
        topic: "table",
        about: "Baekjoon 14940: how far each cell is",
        flags: "--framing one --header 'rows cols' --open 1 --wall 0 --start 2 --goal '' --answer table \
                --blocked 0 --spaced --min-side 2 --max-side 1000",
    },
    Preset {
        name: "boj-7562",
        topic: "knight",
        about: "Baekjoon 7562: a knight on an empty board",
        flags: "--framing count --header 'size\\nr1 c1\\nr2 c2' --no-map --moves knight \
                --answer distance --min-side 4 --max-side 300",
    },
    Preset {
        name: "luogu-p1443",
        topic: "knight",
        about: "Luogu P1443: how far each cell is for a knight",
        flags: "--framing one --header 'rows cols r1 c1' --no-map --base 1 --moves knight --answer table \
                --max-side 400",
    },
    Preset {
        name: "atcoder-agc033-a",
        topic: "starts",
        about: "AtCoder AGC033 A: black spreads over the grid",
        flags: "--framing one --header 'rows cols' --wall '' --starts '#' --goal all --answer distance \
                --max-side 1000 --count '#=1..'",
    },
    Preset {
        name: "boj-7576",
        topic: "starts",
        about: "Baekjoon 7576: ripening tomatoes",
        flags: "--framing one --header 'cols rows' --open 0 --wall -1 --starts 1 --goal all \
                --answer distance --spaced --min-side 2 --max-side 1000 --count '1=0.. 01=1..'",
    },
    Preset {
        name: "acwing-173",
        topic: "starts",
        about: "AcWing 173: how far each cell is from a 1",
        flags: "--framing one --header 'rows cols' --open 0 --wall '' --starts 1 --goal '' \
                --answer table --max-side 1000 --count 1=1..",
    },
    Preset {
        name: "poj-2251",
        topic: "layers",
        about: "Dungeon Master (POJ 2251, UVa 532, Kattis dungeon, Baekjoon 6593)",
        flags: "--framing zeros --header 'layers rows cols' --wall '#' --goal E \
                --found 'Escaped in {steps} minute(s).' --failed 'Trapped!' --layer-gap after \
                --max-side 30",
    },
    Preset {
        name: "hdu-2102",
        topic: "layers",
        about: "HDU 2102: a princess, two floors, lifts and a limit",
        flags: "--framing count --layers 2 --lift '#' --layer-gap between --max-side 10 --max-limit 1000 \
                --promise corner-start",
    },
    Preset {
        name: "uva-11624",
        topic: "fire",
        about: "UVa 11624, Fire!",
        flags: "--framing count --header 'rows cols' --wall '#' --start J --goal border --fire F \
                --found '{cells}' --failed IMPOSSIBLE --max-side 1000",
    },
    Preset {
        name: "cses-1194",
        topic: "fire",
        about: "CSES Monsters",
        flags: "--framing one --header 'rows cols' --wall '#' --start A --goal border --fire M \
                --found 'YES\\n{steps}\\n{moves}' --failed NO --accept short --max-side 1000",
    },
    Preset {
        name: "hdu-1242",
        topic: "costs",
        about: "HDU 1242: a guard takes one step more",
        flags: "--framing eof --header 'rows cols' --open .x --wall '#' --starts r --goal a --cost x=2 \
                --found '{steps}' --failed 'Poor ANGEL has to stay in the prison all his life.' \
                --max-side 200",
    },
    Preset {
        name: "boj-1261",
        topic: "costs",
        about: "Baekjoon 1261: break the fewest walls",
        flags: "--framing one --header 'cols rows' --open 01 --wall '' --cost '0=0 1=1' --start '' \
                --goal '' --answer distance --max-side 100 --promise plain-ends",
    },
    Preset {
        name: "boj-2206",
        topic: "breaks",
        about: "Baekjoon 2206: one wall may be broken",
        flags: "--framing one --header 'rows cols' --open 0 --wall 1 --start '' --goal '' --breaks 1 \
                --found '{cells}' --failed -1 --max-side 1000",
    },
    Preset {
        name: "hdu-1429",
        topic: "keys",
        about: "HDU 1429: keys and doors, in fewer than T steps",
        flags: "--framing eof --start @ --goal ^ --keys abcdefghij --doors ABCDEFGHIJ --strict \
                --answer distance --min-side 2 --max-side 20 --min-limit 1",
    },
    Preset {
        name: "boj-1194",
        topic: "keys",
        about: "Baekjoon 1194: keys, doors and several exits",
        flags: "--framing one --header 'rows cols' --wall '#' --start 0 --goals 1 --keys abcdef \
                --doors ABCDEF --answer distance --max-side 50 --count 1=1..",
    },
    Preset {
        name: "atcoder-abc184-e",
        topic: "portals",
        about: "AtCoder ABC184 E: teleporters",
        flags: "--framing one --header 'rows cols' --wall '#' --goal G \
                --portals abcdefghijklmnopqrstuvwxyz --answer distance --max-side 2000",
    },
    Preset {
        name: "codeforces-793b",
        topic: "turns",
        about: "Codeforces 793B: at most two turns",
        flags: "--framing one --header 'rows cols' --goal T --turn 1 --cost '.=0 T=0' --limit 2 \
                --max-side 1000",
    },
    Preset {
        name: "atcoder-typical90-043",
        topic: "turns",
        about: "AtCoder Typical 90, 043: the fewest turns",
        flags: "--framing one --header 'rows cols\\nr1 c1\\nr2 c2' --wall '#' --start '' --goal '' \
                --base 1 --turn 1 --cost .=0 --answer distance --min-side 2 --max-side 1000 \
                --promise reachable,distinct",
    },
    Preset {
        name: "aoc-2024-16",
        topic: "turns",
        about: "Advent of Code 2024, day 16, part 1: a turn costs 1000",
        flags: "--framing one --header '' --wall '#' --goal E --turn 1000 --facing R --answer distance \
                --min-side 3 --max-side 141 --promise reachable,walled",
    },
];
