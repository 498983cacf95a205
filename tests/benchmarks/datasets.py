"""The generated databases, and the right answers to questions about them."""

import sqlite3
from contextlib import closing

CUSTOMERS = 100_000
ORDERS = 1_000_000
TABLES = 500
WIDE_COLUMNS = ["id", "name", "email", "category", "status", "quantity", "price", "created_on"]

# The phones have a hyphen because Toolbox turns text of digits alone into numbers, which would fail the checks.
SHOP = f"""
CREATE TABLE customers (id INTEGER PRIMARY KEY, name TEXT, phone TEXT, email TEXT, city TEXT, tier TEXT,
                        balance REAL, signup_date TEXT);
CREATE TABLE orders (id INTEGER PRIMARY KEY, customer_id INTEGER, order_date TEXT, channel TEXT, status TEXT,
                     quantity INTEGER, cents INTEGER, phone TEXT);
WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {CUSTOMERS})
INSERT INTO customers
SELECT i, 'Customer ' || i, printf('176-%08d', i), 'customer' || i || '@example.com', 'City ' || (i * 7 % 90),
       'tier ' || (i % 4), i * 37 % 100000 / 100.0, date('2020-01-01', (i % 2000) || ' days') FROM n;
WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {ORDERS})
INSERT INTO orders
SELECT i, 1 + i * 7919 % {CUSTOMERS}, date('2024-01-01', (i / 1000) || ' days'), 'channel ' || (i * 31 % 97 % 6),
       'status ' || (i % 5), 1 + i % 4, i * 104729 % 50000, printf('138-%08d', i) FROM n;
"""


def table_name(index):
    return f"table_{index:03}"


def create_shop(path):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(SHOP)


def create_wide(path):
    columns = ", ".join(f"{name} TEXT" for name in WIDE_COLUMNS[1:])
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("BEGIN")
        for name in map(table_name, range(TABLES)):
            database.execute(f"CREATE TABLE {name} (id INTEGER PRIMARY KEY, {columns})")
            database.executemany(
                f"INSERT INTO {name} VALUES (?, 'Name', 'someone@example.com', 'a', 'b', '1', '2', '2024-01-01')",
                [(row,) for row in range(1, 21)])


MASKS = {"phone": lambda value: f"{value[:3]}****{value[-4:]}", "email": lambda value: f"{value[0]}***@example.com"}


def expected_rows(database, sql, masked):
    """What SQLite itself answers, with the masks that BridgeMCP has to apply if `masked`."""
    cursor = database.execute(sql)
    names = [column[0] for column in cursor.description]
    masks = MASKS if masked else {}
    return [{name: masks[name](value) if name in masks else value for name, value in zip(names, row)} for row in cursor]
