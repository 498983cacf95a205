"""How to install, start and ask each server, and how to read its answers."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

from transports import Stdio, WrongAnswer

PEER_PACKAGES = {"@toolbox-sdk/server": "1.12.0", "@bytebase/dbhub": "2.1.0"}


def clean_environment(folder):
    return {"PATH": os.environ["PATH"], "HOME": str(folder), "LANG": "C.UTF-8"}


class BridgeMcp:
    name = "BridgeMCP"
    guarded = True
    # High enough never to refuse, but not 0, which would switch their checks off.
    LIMITS = {"ROWS_PER_HOUR": 1_000_000_000, "CALLS_PER_MINUTE": 1_000_000, "QUERY_TIMEOUT_MS": 60_000}

    def __init__(self, program):
        self.program = program

    @staticmethod
    def data_dir(database):
        return database.with_suffix(".data")

    def command(self, database):
        return [self.program, "--data-dir", self.data_dir(database)]

    def run(self, database, *arguments):
        return subprocess.run([*self.command(database), *arguments], env=clean_environment(database.parent), check=True,
                              stdout=subprocess.PIPE, text=True).stdout

    def register(self, database):
        self.run(database, "source", "add", database.stem, "--path", database)
        for name, value in self.LIMITS.items():
            self.run(database, "settings", "set", name, str(value))

    def start(self, database):
        return Stdio(self.command(database), clean_environment(database.parent), database.parent)

    def query(self, sql):
        return "query", {"sql": sql}

    def rows(self, documents):
        if "rows" not in documents[0]:
            raise WrongAnswer(str(documents[0]))
        return [dict(zip(documents[0]["columns"], row)) for row in documents[0]["rows"]]

    def list_tables(self):
        return "list_tables", {}

    def table_names(self, documents):
        return [table["name"] for table in documents[0]["tables"]]

    def describe(self, table):
        return "describe_table", {"table": table}

    def column_names(self, documents):
        return [column["name"] for column in documents[0]["columns"]]


class Peer:
    guarded = False

    def query(self, sql):
        return "execute_sql", {"sql": sql}


class Toolbox(Peer):
    name = "Toolbox"

    def __init__(self, modules):
        # The program itself: its Node.js launcher would count against it.
        self.program = next(modules.glob("@toolbox-sdk/server-*/bin/toolbox"))
        self.program.chmod(0o755)

    def start(self, database):
        return Stdio([self.program, "--stdio", "--disable-version-check", "--prebuilt", "sqlite"],
                     {**clean_environment(database.parent), "SQLITE_DATABASE": str(database)}, database.parent)

    def rows(self, documents):
        return documents

    def list_tables(self):
        return "list_tables", {"output_format": "simple"}

    def table_names(self, documents):
        return [document["object_details"]["name"] for document in documents]

    def describe(self, table):
        return "list_tables", {"table_names": table}

    def column_names(self, documents):
        return [column["column_name"] for column in documents[0]["object_details"]["columns"]]


class DbHub(Peer):
    name = "DBHub"

    def __init__(self, modules, node):
        self.command = [node, modules / "@bytebase/dbhub/dist/index.js", "--transport", "stdio"]

    def start(self, database):
        return Stdio([*self.command, "--dsn", f"sqlite://{database}"], clean_environment(database.parent),
                     database.parent)

    def rows(self, documents):
        return documents[0]["data"]["statements"][0]["rows"]

    def list_tables(self):
        return "search_objects", {"object_type": "table", "limit": 1000}

    def table_names(self, documents):
        return [table["name"] for table in documents[0]["data"]["results"]]

    def describe(self, table):
        return "search_objects", {"object_type": "table", "pattern": table, "detail_level": "full"}

    def column_names(self, documents):
        return [column["name"] for column in documents[0]["data"]["results"][0]["columns"]]


def recent_node(cache):
    """Node.js 22.5 or later, which DBHub needs, or None."""
    cached = cache / "node/bin/node"
    for node in (shutil.which(cached), shutil.which("node")):
        if node and tuple(map(int, subprocess.check_output([node, "--version"])[1:].split(b".")[:2])) >= (22, 5):
            return Path(node)
    if not shutil.which("micromamba"):
        return None
    subprocess.run(["micromamba", "create", "-qy", "-p", cache / "node", "-c", "conda-forge", "nodejs>=22.5"],
                   check=True, stdout=sys.stderr)
    return cached


def installed_version(package):
    manifest = package / "package.json"
    return json.loads(manifest.read_text())["version"] if manifest.exists() else None


def install_peers(cache):
    modules = cache / "node_modules"
    wanted = [f"{name}@{version}" for name, version in PEER_PACKAGES.items()]
    if any(installed_version(modules / name) != version for name, version in PEER_PACKAGES.items()):
        cache.mkdir(parents=True, exist_ok=True)
        subprocess.run(["npm", "install", "--prefix", cache, "--save-exact", "--ignore-scripts", "--no-audit",
                        "--no-fund", "--loglevel=error", *wanted], check=True, stdout=sys.stderr)
    if node := recent_node(cache):
        return [Toolbox(modules), DbHub(modules, node)]
    print("DBHub is left out: it needs Node.js 22.5 or later on PATH.", file=sys.stderr)
    return [Toolbox(modules)]
