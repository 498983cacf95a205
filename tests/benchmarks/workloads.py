"""The measurements. Each yields figures, and checks every reply outside the timed span."""

import sqlite3
from collections import defaultdict
from contextlib import ExitStack, contextmanager
from functools import partial
from statistics import median
from time import perf_counter
from typing import NamedTuple

import datasets
from servers import clean_environment
from transports import Child, CommandLine, HttpApi, HttpMcp, Reply, WrongAnswer

ENGINE = "bare SQLite"
ROW_CAP = 200


class Figure(NamedTuple):
    work: str
    unit: str
    values: dict  # By the server's name. None for a peer that exited before it answered.


def lookup_sql(call):
    return f"SELECT * FROM customers WHERE id = {1 + call * 7919 % datasets.CUSTOMERS}"


def page_sql(call):
    start = call * 211 % (datasets.CUSTOMERS - ROW_CAP)
    return f"SELECT * FROM customers WHERE id > {start} ORDER BY id LIMIT {ROW_CAP}"


def require(server, actual, expected):
    if actual != expected:
        raise WrongAnswer(f"{server.name} gave {str(actual)[:300]} in place of {str(expected)[:300]}")


def interleave(askers, rounds, calls):
    """Each asker makes `calls` calls in turn, so that a change in the machine's load meets them all alike.

    An asker takes the call's number, and gives a reply and a function that checks it."""
    replies = defaultdict(list)
    names = list(askers)
    for turn in range(rounds):
        first = turn % len(names)
        for name in names[first:] + names[:first]:
            for reply, check in [askers[name](turn * calls + call) for call in range(calls)]:
                check()
                replies[name].append(reply)
    return replies


def milliseconds(replies):
    return {name: median(reply.seconds for reply in each) * 1000 for name, each in replies.items()}


class Workloads:
    def __init__(self, servers, shop, wide):
        self.servers, self.ours = servers, servers[0]
        self.shop, self.wide = shop, wide
        self.engine = sqlite3.connect(shop)
        self.guarded_queries = 0

    @contextmanager
    def sessions(self, database):
        with ExitStack() as stack:
            yield {server: stack.enter_context(server.start(database)) for server in self.servers}

    def ask_rows(self, server, session, sql_of, call, expected=None):
        sql = sql_of(call)
        reply = session.call(*server.query(sql))
        self.guarded_queries += server.guarded
        return reply, lambda: require(server, server.rows(session.documents(reply.body)),
                                      expected or datasets.expected_rows(self.engine, sql, server.guarded))

    def row_askers(self, sessions, sql_of, **options):
        return {server.name: partial(self.ask_rows, server, session, sql_of, **options)
                for server, session in sessions.items()}

    def startup(self):
        seconds = defaultdict(list)
        for _ in range(21):
            for server in self.servers:
                with server.start(self.shop) as session:
                    require(server, server.query("")[0] in session.tools, True)
                    seconds[server.name].append(session.startup_seconds)
        yield Figure("start to tools/list", "ms", {name: median(each) * 1000 for name, each in seconds.items()})

    def lookup(self):
        with self.sessions(self.shop) as sessions:
            interleave(self.row_askers(sessions, lookup_sql), rounds=10, calls=100)
            yield Figure("memory after 1,000 calls", "MB",
                         {server.name: session.megabytes("VmRSS") for server, session in sessions.items()})
            # Those calls have also warmed up the peers' compilers.
            replies = interleave(self.row_askers(sessions, lambda call: lookup_sql(call + 1000)), rounds=30, calls=100)
        yield Figure("lookup by a new key", "ms", milliseconds(replies))

    def rows(self):
        with self.sessions(self.shop) as sessions:
            replies = interleave(self.row_askers(sessions, page_sql), rounds=20, calls=25)
        yield Figure("200 rows x 8 columns", "ms", milliseconds(replies))
        yield Figure("bytes for those rows", "KB",
                     {name: median(len(reply.body) for reply in each) / 1000 for name, each in replies.items()})

    def group(self):
        sql = "SELECT channel, count(*) AS orders, sum(cents) AS total FROM orders GROUP BY channel ORDER BY channel"
        expected = datasets.expected_rows(self.engine, sql, masked=False)

        def ask_engine(_):
            start = perf_counter()
            self.engine.execute(sql).fetchall()
            return Reply(perf_counter() - start, b""), lambda: None

        with self.sessions(self.shop) as sessions:
            askers = {**self.row_askers(sessions, lambda _: sql, expected=expected), ENGINE: ask_engine}
            yield Figure("GROUP BY on 1M rows", "ms", milliseconds(interleave(askers, rounds=11, calls=1)))

    def schema(self):
        tables = [datasets.table_name(index) for index in range(datasets.TABLES)]

        def ask_list(server, session, _):
            reply = session.call(*server.list_tables())
            return reply, lambda: require(server, sorted(server.table_names(session.documents(reply.body))), tables)

        def ask_description(server, session, call):
            reply = session.call(*server.describe(tables[call % len(tables)]))
            return reply, lambda: require(server, server.column_names(session.documents(reply.body)),
                                          datasets.WIDE_COLUMNS)

        with self.sessions(self.wide) as sessions:
            for work, ask in (("list 500 tables", ask_list), ("describe one of them", ask_description)):
                askers = {server.name: partial(ask, server, session) for server, session in sessions.items()}
                yield Figure(work, "ms", milliseconds(interleave(askers, rounds=10, calls=25)))

    def everything(self):
        """The first call of a new process, once. BridgeMCP stops at its row cap and says so; the peers have none."""
        sql = "SELECT * FROM orders"
        times, peaks = {}, {}
        for server in self.servers:
            with server.start(self.shop) as session:
                reply = session.call(*server.query(sql))
                if not reply.body and not server.guarded:
                    times[server.name] = peaks[server.name] = None
                    continue
                times[server.name] = reply.seconds * 1000
                peaks[server.name] = session.megabytes("VmHWM")
            documents = session.documents(reply.body)
            rows = server.rows(documents)
            require(server, len(rows), ROW_CAP if server.guarded else datasets.ORDERS)
            require(server, rows[:ROW_CAP],
                    datasets.expected_rows(self.engine, f"{sql} LIMIT {ROW_CAP}", server.guarded))
            if server.guarded:
                require(server, documents[0]["truncated"], True)
                self.guarded_queries += 1
        yield Figure("SELECT * on 1M rows", "ms", times)
        yield Figure("peak memory for that", "MB", peaks)

    def transports(self):
        command, environment = self.ours.command(self.shop), clean_environment(self.shop.parent)
        with Child([*command, "serve", "--port", "0", "--until-stdin-closes"], environment, self.shop.parent) as child:
            port = int(child.process.stdout.readline().rpartition(b":")[2])
            token = (self.ours.data_dir(self.shop) / "client.token").read_text().strip()
            for work, sql_of in (("lookup by a new key", lookup_sql), ("200 rows x 8 columns", page_sql)):
                with HttpMcp(port, token) as mcp, HttpApi(port, token) as api:
                    askers = {route: partial(self.ask_rows, self.ours, session, sql_of)
                              for route, session in (("POST /mcp", mcp), ("POST /api/tools", api))}
                    replies = interleave(askers, rounds=10, calls=50)
                ask = partial(self.ask_rows, self.ours, CommandLine(command, environment), sql_of)
                replies |= interleave({"the call command": ask}, rounds=1, calls=21)
                for route, value in milliseconds(replies).items():
                    yield Figure(f"{work}, by {route}", "ms", {self.ours.name: value})

    def check_audit_log(self):
        verdict = self.ours.run(self.shop, "audit", "verify").splitlines()[0]
        records = self.ours.run(self.shop, "audit", "list", "--json", "--tool", "query", "--limit", "1000000")
        require(self.ours, records.count("\n"), self.guarded_queries)
        return verdict


NAMES = ["startup", "lookup", "rows", "group", "schema", "everything", "transports"]
