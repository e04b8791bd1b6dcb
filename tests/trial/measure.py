"""measure.py SWANLAKE FOLDER... runs swanlake on the folders' programs.

It prints a table of what was found, and each program's result to standard
error. README.md beside it describes the folders.
"""
import json
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any, Dict, List

# Any method is quick on so few, so a TLE there is an endless loop.
FEW_CELLS = 10_000


def report(swanlake: Path, *arguments: str) -> Any:
    with tempfile.TemporaryDirectory() as folder:
        run = subprocess.run([str(swanlake), *arguments, "--json"], cwd=folder,
                             capture_output=True, text=True)
    if run.returncode not in (0, 1):
        sys.exit(run.stderr)
    return json.loads(run.stdout)


def rare_results(swanlake: Path, program: Path) -> Dict[str, bool]:
    """A program that is merely too slow has not shown its mistake."""
    stress = report(swanlake, "stress", str(program), "--explain", "0")
    lake = stress["counterexample"]
    tests = report(swanlake, "judge", str(program))["tests"]
    return {
        "`stress` exposes the mistake": lake is not None and (
            stress["verdict"] != "TLE"
            or lake["rows"] * lake["cols"] <= FEW_CELLS),
        "The packed tests expose it": any(
            test["verdict"] in ("WA", "RE", "MLE") for test in tests),
    }


def slip_results(swanlake: Path, program: Path,
                 bad_lines: List[int]) -> Dict[str, bool]:
    stress = report(swanlake, "stress", str(program))
    found = stress["explanation"]
    print(json.dumps([stress["likely_faults"], found]), file=sys.stderr)
    return {
        "`stress` names the bad line": any(
            finding["line"] in bad_lines
            for finding in found["lines"] + found["edits"]),
        "It shows a cure": bool(found["edits"]),
    }


def main() -> None:
    swanlake, *folders = (Path(word).resolve() for word in sys.argv[1:])
    print("| Programs | Result | Count |\n|---|---|--:|")
    for folder in folders:
        rows = []
        for label in (folder / "labels.tsv").read_text().splitlines():
            name, *lines, _ = label.split("\t")
            if lines:
                bad_lines = [int(line) for line in lines[0].split(",")]
                rows.append(slip_results(swanlake, folder / name, bad_lines))
            else:
                rows.append(rare_results(swanlake, folder / name))
            print(name, *rows[-1].values(), file=sys.stderr)
        for result in rows[0]:
            print(f"| {folder.parent.name}/{folder.name} | {result} | "
                  f"{sum(row[result] for row in rows)} of {len(rows)} |")


if __name__ == "__main__":
    main()
