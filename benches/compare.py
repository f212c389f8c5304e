#!/usr/bin/env python3
"""Times the whole rescue process beside hand-tuned C++ on rescue-gen's maps, and checks each answer.

Needs cargo and g++, on Linux. Prints a Markdown table of CPU times and speed-ups.
"""
import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import geometric_mean

ROOT = Path(__file__).resolve().parent.parent
BIN = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target")) / "release"
ANSWERS = ["verdict", "distance", "moves"]
FULL_SIDE = 6001
Command = list[str | Path]


def workloads(side: int) -> dict[str, str]:
    """The arguments of rescue-gen by workload. Each comes to about side x side cells."""
    batches = {
        f"mixed, sides {most // 2}..{most}": f"mixed --rows {most // 2}..{most} --cols {most // 2}..{most} "
        f"--cases {max(1, side * side * 16 // (9 * most * most))} --ends random"
        for most in [10, 20, 100, 1000]
    }
    families = ["open", *(f"noise --walls {walls}" for walls in [20, 30, 38])]
    families += "caves rooms sealed backtracker kruskal snake spiral htree".split()
    return batches | {family: f"{family} --rows {side} --cols {side} --deadline loose" for family in families}


def build(folder: Path) -> None:
    subprocess.run(["cargo", "build", "--release", "--workspace", "--quiet"], cwd=ROOT, check=True)
    for name, flags in [("tuned", ["-O3", "-march=native"]), ("textbook", ["-O2"])]:
        subprocess.run(["g++", "-std=c++17", *flags, "-o", folder / name, ROOT / f"benches/peers/{name}.cpp"], check=True)


def measure(command: Command, source: Path) -> tuple[float, bytes | None]:
    """The CPU milliseconds, and the output unless the run failed."""
    with source.open("rb") as stdin, tempfile.TemporaryFile() as stdout:
        # Not Popen, which may reap a quick child before its resource use is read.
        streams = [(os.POSIX_SPAWN_DUP2, stdin.fileno(), 0), (os.POSIX_SPAWN_DUP2, stdout.fileno(), 1)]
        _, status, usage = os.wait4(os.posix_spawn(command[0], command, os.environ, file_actions=streams), 0)
        stdout.seek(0)
        return 1000 * (usage.ru_utime + usage.ru_stime), None if status else stdout.read()


def race(folder: Path, source: Path, answer: str, runs: int) -> tuple[float, float]:
    """The best times of rescue and of the peer. A peer's search counts only if it answers right."""
    textbook_time, right = measure([folder / "textbook", answer], source)
    searches = ["branchy", "branchless"] + ([] if answer == "moves" else ["astar"])
    ours, theirs = [], [textbook_time]
    for _ in range(runs):
        time, output = measure([BIN / "rescue", "--answer", answer], source)
        if output is None or output != right:
            sys.exit(f"rescue --answer {answer} is wrong on this workload")
        ours.append(time)
        results = [measure([folder / "tuned", answer, search], source) for search in searches]
        theirs += [time for time, output in results if output == right]
    return min(ours), min(theirs)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--side", type=int, default=FULL_SIDE, help="of the single maps; batches scale with it")
    parser.add_argument("--seed", default="1")
    parser.add_argument("--runs", type=int, default=5, help="the best of this many, taken in turns")
    args = parser.parse_args()
    speed_ups: dict[str, list[float]] = {answer: [] for answer in ANSWERS}
    with tempfile.TemporaryDirectory() as scratch:
        folder, source = Path(scratch), Path(scratch, "maps.in")
        build(folder)
        print("| Workload | " + " | ".join(f"`{answer}`" for answer in ANSWERS) + " |\n|---|---|---|---|")
        for name, words in workloads(args.side).items():
            subprocess.run([BIN / "rescue-gen", *words.split(), "--seed", args.seed, "-o", source], check=True)
            print(f"| {name} |", end="", flush=True)
            for answer in ANSWERS:
                ours, theirs = race(folder, source, answer, args.runs)
                speed_ups[answer].append(theirs / ours)
                print(f" {ours:.0f} ms, {theirs / ours:.1f}x |", end="", flush=True)
            print()
    for name, summary in [("Geometric mean", geometric_mean), ("Worst", min)]:
        print(f"| **{name}** | " + " | ".join(f"**{summary(speed_ups[answer]):.1f}x**" for answer in ANSWERS) + " |")


if __name__ == "__main__":
    main()
