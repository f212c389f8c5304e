#!/usr/bin/env python3
"""Times the whole rescue process beside hand-tuned C++ on rescue-gen's maps, and checks each answer.

Needs cargo and g++, on Linux. Prints Markdown tables of CPU times and speed-ups: one for the plain
problem, and one for the other rules.
"""
import argparse
import os
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import geometric_mean
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
RELEASE = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target")) / "release"
FULL_SIDE = 6001
Command = list[str | Path]

ANSWERS = ["verdict", "distance", "moves"]
BATCH_SIDES = [10, 20, 50, 100, 1000]
FAMILIES = ["open", *(f"noise --walls {walls}" for walls in [20, 30, 38])]
FAMILIES += "caves rooms sealed divide pillars backtracker kruskal braid halls htree".split()
FAMILIES += "snake spiral serpent diagonal zigzag comb".split()


class Rule(NamedTuple):
    """A workload of another rule: a batch of maps up to `side`, and the peer's solution for it."""

    solution: str
    side: int
    flags: str
    layers: int = 1


RULES = [
    Rule("lifts", 10, "--layers 2 --lift '#' --answer distance", layers=2),
    Rule("layers", 30, "--header 'layers rows cols limit' --max-layers 30 --answer distance", layers=10),
    Rule("costs", 200, "--open .x --cost x=2 --answer distance"),
    Rule("knight", 300, "--moves knight --answer distance"),
    Rule("breaks", 1000, "--breaks 1 --answer distance"),
    Rule("fire", 1000, "--fire F --goal border --answer distance"),
    Rule("all", 1000, "--starts S --goal all --answer distance"),
    Rule("table", 1000, "--answer table"),
    Rule("reached", 1000, "--answer reached"),
    Rule("regions", 1000, "--answer regions"),
    Rule("regions8", 100, "--moves 8 --answer regions"),
]


class Race(NamedTuple):
    """The best CPU milliseconds of rescue, and of the peer."""

    ours: float
    theirs: float

    @property
    def speed_up(self) -> float:
        return self.theirs / self.ours

    def __str__(self) -> str:
        return f"{self.ours:.0f} ms, {self.speed_up:.1f}x"


def batch(most: int, cells: int) -> str:
    """The arguments of rescue-gen for maps with sides from half of `most`, and about so many cells in all."""
    sides = f"{most // 2}..{most}"
    return f"mixed --rows {sides} --cols {sides} --cases {max(1, cells * 16 // (9 * most * most))} --ends random"


def measure(command: Command, source: Path) -> tuple[float, bytes | None]:
    """The CPU milliseconds, and the output unless the run failed."""
    with source.open("rb") as stdin, tempfile.TemporaryFile() as stdout:
        # Not Popen, which may reap a quick child before its resource use is read.
        streams = [(os.POSIX_SPAWN_DUP2, stdin.fileno(), 0), (os.POSIX_SPAWN_DUP2, stdout.fileno(), 1)]
        _, status, usage = os.wait4(os.posix_spawn(command[0], command, os.environ, file_actions=streams), 0)
        stdout.seek(0)
        return 1000 * (usage.ru_utime + usage.ru_stime), None if status else stdout.read()


class Track:
    """The built peers, and the current workload."""

    def __init__(self, folder: Path, programs: Path, seed: str, runs: int) -> None:
        self.folder, self.source, self.seed, self.runs = folder, folder / "maps.in", seed, runs
        self.programs = programs
        for name in ["tuned", "rules", "textbook"]:
            flags = ["-O2"] if name == "textbook" else ["-O3", "-march=native"]
            subprocess.run(["g++", "-std=c++17", *flags, "-o", folder / name, ROOT / f"benches/peers/{name}.cpp"], check=True)

    def generate(self, words: str) -> None:
        subprocess.run([self.programs / "rescue-gen", *shlex.split(words), "--seed", self.seed, "-o", self.source], check=True)

    def race(self, flags: str, referee: Command, peers: list[Command]) -> Race:
        """The referee's output is the right one. A peer counts only if it gives that too."""
        referee_time, right = measure(referee, self.source)
        ours, theirs = [], [referee_time]
        for _ in range(self.runs):
            time, output = measure([self.programs / "rescue", *shlex.split(flags)], self.source)
            if output is None or output != right:
                sys.exit(f"\nrescue {flags} is wrong on this workload")
            ours.append(time)
            results = [measure(peer, self.source) for peer in peers]
            theirs += [time for time, output in results if output == right]
        return Race(min(ours), min(theirs))


def print_row(name: str, entries: list[str]) -> None:
    print(f"| {name} | " + " | ".join(entries) + " |", flush=True)


def print_summary(columns: list[list[Race]]) -> None:
    for name, summary in [("Geometric mean", geometric_mean), ("Worst", min)]:
        print_row(f"**{name}**", [f"**{summary(race.speed_up for race in column):.1f}x**" for column in columns])


def chart(speed_ups: dict[str, float]) -> str:
    """An SVG with a bar for each workload, the best first."""
    left, top, row_height, full_width = 190, 56, 16, 440
    scale, bottom = full_width / max(1.0, *speed_ups.values()), top + row_height * len(speed_ups)
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 680 {bottom + 10}" font-family="sans-serif" font-size="12">',
        '<rect width="100%" height="100%" fill="white"/>',
        '<text x="10" y="22" font-size="15">How many times faster rescue is than hand-tuned C++ (longer is better)</text>',
        f'<text x="{left + scale:.0f}" y="{top - 10}" text-anchor="middle">as fast as the C++</text>',
    ]
    for index, (name, speed_up) in enumerate(sorted(speed_ups.items(), key=lambda item: -item[1])):
        y, width = top + row_height * index, speed_up * scale
        lines += [
            f'<text x="{left - 8}" y="{y + 11}" text-anchor="end">{name}</text>',
            f'<rect x="{left}" y="{y}" width="{width:.0f}" height="13" fill="{"#2b7bba" if speed_up >= 1 else "#d1603d"}"/>',
            f'<text x="{left + max(width, scale) + 5:.0f}" y="{y + 11}">{speed_up:.1f}x</text>',
        ]
    return "\n".join([*lines, f'<path d="M{left + scale:.0f} {top - 6}V{bottom}" stroke="black"/>', "</svg>\n"])


def compare_plain(track: Track, side: int) -> dict[str, float]:
    """Prints the table, and gives each workload's speed-up for the distance."""
    workloads = {f"mixed, sides {most // 2}..{most}": batch(most, side * side) for most in BATCH_SIDES}
    workloads |= {family: f"{family} --rows {side} --cols {side} --deadline loose" for family in FAMILIES}
    print_row("Workload", [f"`{answer}`" for answer in ANSWERS])
    print("|---|---|---|---|")
    columns: list[list[Race]] = [[] for _ in ANSWERS]
    for name, words in workloads.items():
        track.generate(words)
        for answer, column in zip(ANSWERS, columns):
            searches = ["branchy", "branchless", "roomy" if answer == "moves" else "astar"]
            peers: list[Command] = [[track.folder / "tuned", answer, search] for search in searches]
            column.append(track.race(f"--answer {answer}", [track.folder / "textbook", answer], peers))
        print_row(name, [str(column[-1]) for column in columns])
    print_summary(columns)
    return {name: race.speed_up for name, race in zip(workloads, columns[ANSWERS.index("distance")])}


def compare_rules(track: Track, side: int) -> None:
    print("| Rule | Time and speed-up |\n|---|---|")
    races = []
    for rule in RULES:
        track.generate(f"{batch(rule.side, side * side // rule.layers)} --deadline loose {rule.flags}")
        peer: Command = [track.folder / "rules", rule.solution]
        races.append(track.race(rule.flags, peer, [peer, [*peer, "branchless"]]))
        print_row(f"`{rule.flags.removesuffix(' --answer distance')}`, sides {rule.side // 2}..{rule.side}", [str(races[-1])])
    print_summary([races])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--side", type=int, default=FULL_SIDE, help="of the single maps; batches scale with it")
    parser.add_argument("--seed", default="1")
    parser.add_argument("--runs", type=int, default=5, help="the best of this many, taken in turns")
    parser.add_argument("--only", choices=["plain", "rules"], help="print one table")
    parser.add_argument("--chart", type=Path, help="also draw the distance column in this SVG file")
    parser.add_argument("--bin", type=Path, help="a folder with both commands, in place of a release build")
    args = parser.parse_args()
    if args.bin is None:
        subprocess.run(["cargo", "build", "--release", "--workspace", "--quiet"], cwd=ROOT, check=True)
    with tempfile.TemporaryDirectory() as scratch:
        track = Track(Path(scratch), args.bin or RELEASE, args.seed, args.runs)
        if args.only != "rules":
            speed_ups = compare_plain(track, args.side)
            if args.chart:
                args.chart.write_text(chart(speed_ups))
        if args.only is None:
            print()
        if args.only != "plain":
            compare_rules(track, args.side)


if __name__ == "__main__":
    main()
