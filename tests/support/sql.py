"""Reaching past the ledger into its database, as an operator could."""

import sqlite3
from contextlib import closing

import psycopg


def sql(database, statement, *parameters):
    if database.startswith("postgresql"):
        with psycopg.connect(database) as connection:
            cursor = connection.execute(statement.replace("?", "%s"), parameters)
            return cursor.fetchall() if cursor.description else None
    with closing(sqlite3.connect(database, timeout=30)) as connection, connection:
        return connection.execute(statement, parameters).fetchall()


def overwrite(database, stream, position, state):
    """Drop a row, and put other bytes in its place if there are any."""
    where = "originator_id = ? AND originator_version = ?"
    sql(database, f"DELETE FROM playledger_events WHERE {where}", stream, position)
    if state is not None:
        columns = "originator_id, originator_version, topic, state"
        insert = f"INSERT INTO playledger_events ({columns}) VALUES (?, ?, 'x', ?)"
        sql(database, insert, stream, position, state)
