"""Measures bridgemcp-server beside Google's MCP Toolbox and DBHub, on SQLite. It runs on Linux.

BridgeMCP runs with its guard, masks, budget, rate limit and audit log on. Times are medians, from the request's first
byte to the reply's last, over stdio unless a row says otherwise. Only ratios within one run mean much."""

import argparse
import os
import sqlite3
import sys
import tempfile
from pathlib import Path

import datasets
import workloads
from servers import PEER_PACKAGES, BridgeMcp, install_peers
from transports import WrongAnswer


def parse_arguments():
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "bridgemcp-bench"
    parser = argparse.ArgumentParser(prog="./dev bench", description=__doc__)
    parser.add_argument("--server", type=Path, default=Path(__file__).parents[2] / "build/bin/bridgemcp-server")
    parser.add_argument("--peers", type=Path, default=cache, help="the folder to install the peers in (%(default)s)")
    parser.add_argument("--no-peers", action="store_true", help="measure BridgeMCP alone")
    parser.add_argument("--only", nargs="+", choices=workloads.NAMES, default=workloads.NAMES, metavar="WORKLOAD",
                        help="some of: %(choices)s")
    return parser.parse_args()


def amount(value, unit):
    if value is None:
        return "crashed"
    return f"{value:,.{0 if value >= 100 else 1 if value >= 10 else 2 if value >= 1 else 3}f} {unit}"


def comparison(values):
    others = {name: value for name, value in values.items() if name != BridgeMcp.name and value is not None}
    if not others:
        return ""
    if workloads.ENGINE in others:
        engine = others[workloads.ENGINE]
        return f"{values[BridgeMcp.name] / engine:.2f} of {workloads.ENGINE}'s {amount(engine, 'ms')}"
    best = min(others, key=others.get)
    ratio = values[BridgeMcp.name] / others[best]
    return f"{ratio:.{2 if ratio >= 0.01 else 5}f} of {best}'s"


def print_row(work, cells, last):
    print(f"| {work:<42} | " + " | ".join(f"{cell:>10}" for cell in cells) + f" | {last:<30} |", flush=True)


def print_heading(names):
    cpu = next((line.partition(":")[2].strip() for line in Path("/proc/cpuinfo").read_text().splitlines()
                if line.startswith("model name")), os.uname().machine)
    cores = len(os.sched_getaffinity(0))
    print(f"{cpu}, {cores} cores, load {os.getloadavg()[0]:.1f}; SQLite {sqlite3.sqlite_version}")
    if len(names) > 1:
        print(", ".join(f"{name} {version}" for name, version in PEER_PACKAGES.items()))
    print()
    print_row("Work", names, "Ratio (lower is better)")
    print_row("-" * 42, ["-" * 9 + ":"] * len(names), "-" * 30)


def main():
    arguments = parse_arguments()
    ours = BridgeMcp(arguments.server.resolve())
    servers = [ours] + ([] if arguments.no_peers else install_peers(arguments.peers.resolve()))
    names = [server.name for server in servers]
    with tempfile.TemporaryDirectory(prefix="bridgemcp-bench-") as folder:
        shop, wide = Path(folder, "shop.db"), Path(folder, "wide.db")
        datasets.create_shop(shop)
        datasets.create_wide(wide)
        ours.register(shop)
        ours.register(wide)

        print_heading(names)
        suite = workloads.Workloads(servers, shop, wide)
        for workload in arguments.only:
            for work, unit, values in getattr(suite, workload)():
                print_row(work, [amount(values[name], unit) if name in values else "" for name in names],
                          comparison(values))
        verdict = suite.check_audit_log()
        print(f"\nEvery reply was right, and all {suite.guarded_queries:,} queries are audited. {verdict}")


if __name__ == "__main__":
    try:
        main()
    except WrongAnswer as error:
        sys.exit(f"Wrong answer: {error}")
