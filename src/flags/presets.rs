//! The built-in formats. Each is only a set of flags, laid over the first.

/// A named set of format flags.
#[derive(Clone, Copy, Debug)]
pub struct Preset {
    /// What `--format` takes.
    pub name: &'static str,
    /// The problem that it fits.
    pub about: &'static str,
    /// As in a shell, where single quotes are the only special characters.
    pub flags: &'static str,
}

/// Every preset, the default first.
pub const PRESETS: [Preset; 15] = [
    Preset {
        name: "rescue",
        about: "the default: a prince, a princess and a limit; YES or NO",
        flags: "--framing any --header 'rows cols limit' --footer '' --open . --wall '*' --start S \
                --goal P --base 0 --answer verdict --point '({r},{c})' --join ' -> ' \
                --min-side 1 --min-limit 0 --max-limit 2000000000",
    },
    Preset {
        name: "matrix",
        about: "a 0/1 matrix, corner to corner; the path, or -1",
        flags: "--header 'rows cols' --open 0 --wall 1 --start '' --goal '' --base 1 \
                --answer path --spaced",
    },
    Preset {
        name: "hero-in-maze",
        about: "Hero In Maze (Nowcoder and others)",
        flags: "--framing zeros --header 'cols rows limit' --max-side 20 --min-limit 1",
    },
    Preset {
        name: "cses-1193",
        about: "CSES Labyrinth",
        flags: "--framing one --header 'rows cols' --wall '#' --start A --goal B \
                --found 'YES\\n{steps}\\n{moves}' --failed NO --max-side 1000",
    },
    Preset {
        name: "atcoder-abc007-c",
        about: "AtCoder ABC007 C",
        flags: "--framing one --header 'rows cols\\nr1 c1\\nr2 c2' --wall '#' --start '' --goal '' \
                --base 1 --answer distance --max-side 50 --promise reachable,walled,distinct",
    },
    Preset {
        name: "atcoder-atc001-a",
        about: "AtCoder ATC001 A",
        flags: "--framing one --header 'rows cols' --wall '#' --start s --goal g \
                --found Yes --failed No --max-side 500",
    },
    Preset {
        name: "luogu-p1746",
        about: "Luogu P1746",
        flags: "--framing one --header size --footer 'r1 c1 r2 c2' --open 0 --wall 1 --start '' \
                --goal '' --base 1 --answer distance --max-side 1000 --promise reachable",
    },
    Preset {
        name: "boj-2178",
        about: "Baekjoon 2178",
        flags: "--framing one --header 'rows cols' --open 1 --wall 0 --start '' --goal '' \
                --found '{cells}' --failed -1 --min-side 2 --max-side 100 --promise reachable",
    },
    Preset {
        name: "openjudge-2753",
        about: "OpenJudge NOI 2753",
        flags: "--framing one --header 'rows cols' --wall '#' --start '' --goal '' \
                --found '{cells}' --failed -1 --max-side 40 --promise reachable",
    },
    Preset {
        name: "acwing-844",
        about: "AcWing 844",
        flags: "--framing one --header 'rows cols' --open 0 --wall 1 --start '' --goal '' \
                --answer distance --spaced --max-side 100 --promise reachable",
    },
    Preset {
        name: "acwing-1076",
        about: "AcWing 1076",
        flags: "--framing one --header size --open 0 --wall 1 --start '' --goal '' \
                --found '{path}' --failed -1 --point '{r} {c}' --join '\\n' --spaced \
                --max-side 1000 --promise reachable",
    },
    Preset {
        name: "acwing-1101",
        about: "AcWing 1101",
        flags: "--framing count --header 'rows cols' --wall '#' --goal E \
                --found '{steps}' --failed 'oop!' --min-side 2 --max-side 200 --max-cases 10",
    },
    Preset {
        name: "nowcoder-hj43",
        about: "Nowcoder HJ43",
        flags: "--framing eof --header 'rows cols' --open 0 --wall 1 --start '' --goal '' \
                --found '{path}' --failed -1 --join '\\n' --spaced --min-side 2 --max-side 10 \
                --max-cases 1 --promise reachable,one-route",
    },
    Preset {
        name: "poj-3984",
        about: "POJ 3984",
        flags: "--framing one --header '' --open 0 --wall 1 --start '' --goal '' \
                --found '{path}' --failed -1 --point '({r}, {c})' --join '\\n' --spaced \
                --min-side 5 --max-side 5 --promise reachable,unique",
    },
    Preset {
        name: "lanqiao-2019",
        about: "Lanqiao Cup 2019, the maze",
        flags: "--framing one --header '' --open 0 --wall 1 --start '' --goal '' \
                --found '{moves}' --failed -1 --order DLRU --min-side 30x50 --max-side 30x50 \
                --promise reachable",
    },
];

impl Preset {
    /// The flags and their values, one by one.
    pub(crate) fn words(&self) -> Vec<&'static str> {
        let parts = self.flags.split('\'').enumerate();
        let split = |(index, part): (usize, &'static str)| match index % 2 {
            0 => part.split_whitespace().collect(),
            _ => vec![part],
        };
        parts.flat_map(split).collect()
    }
}
