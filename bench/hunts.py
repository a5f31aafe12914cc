#!/usr/bin/env python3
"""Hunts the published bounds of conjectures.tsv on connected graphs, all with the same settings.

It prints a Markdown table, and exits with 1 if a proved bound is refuted, or fewer than 85% of the
refuted ones are. The options after -- go to `gallai hunt`, as in `bench/hunts.py -- --first`.
"""

import argparse
import csv
import json
import os
import subprocess
import sys
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
PROGRAM = Path(os.environ.get("GALLAI_BUILD", HERE.parent / "build")) / "gallai"
SHARE_TO_REFUTE = 0.85


def hunt(bound: dict[str, str], options: list[str]) -> dict[str, Any]:
    domain = ["--class", "connected", "--where", bound["where"]]
    command = [str(PROGRAM), "hunt", bound["expression"], *domain, "--json", *options]
    done = subprocess.run(command, stdout=subprocess.PIPE, text=True)
    if done.returncode not in (1, 3):
        sys.exit(f"{bound['name']}: gallai ended with {done.returncode}")
    record: dict[str, Any] = json.loads(done.stdout)
    return record


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", default="10", help="for each bound (default: 10)")
    parser.add_argument("--only", default="refuted,proved", help="names or statuses, with commas")
    parser.add_argument("--records", type=Path, help="a file to keep the records in")
    parser.add_argument("options", nargs="*", help="for `gallai hunt`")
    arguments = parser.parse_args()
    with open(HERE / "conjectures.tsv") as file:
        bounds = list(csv.DictReader(file, delimiter="\t"))
    chosen = set(arguments.only.split(","))
    bounds = [bound for bound in bounds if chosen & {bound["name"], bound["status"]}]
    if not bounds:
        parser.error(f"no bound has the name or status {arguments.only}")

    print("| Bound | Status | Published order | Order found | Steps | Seconds |")
    print("|---|---|--:|--:|--:|--:|")
    records = []
    found: dict[str, list[bool]] = {"refuted": [], "proved": []}
    for bound in bounds:
        record = hunt(bound, ["--time-limit", arguments.seconds, *arguments.options])
        order = record["result"].get("counterexample", {}).get("vertices")
        cells = [bound["name"], bound["status"], bound["published_order"], str(order or "none")]
        cells += [f"{record['result']['steps']:,}", f"{record['run']['seconds']:.2f}"]
        print("|", " | ".join(cells), "|", flush=True)
        found.setdefault(bound["status"], []).append(order is not None)
        records.append(json.dumps(record) + "\n")
    if arguments.records:
        arguments.records.write_text("".join(records))
    print()
    for status, outcomes in found.items():
        if outcomes:
            print(f"It refuted {sum(outcomes)} of the {len(outcomes)} {status} bounds.")
    enough = sum(found["refuted"]) >= SHARE_TO_REFUTE * len(found["refuted"])
    return 0 if enough and not any(found["proved"]) else 1


if __name__ == "__main__":
    sys.exit(main())
