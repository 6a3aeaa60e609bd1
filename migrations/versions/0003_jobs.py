"""The coach's jobs, and huey's queue. With SQLite they live in a disposable file of their own."""

from alembic import op

from migrations.jobs import JOB_TABLES

revision = "0003"
down_revision = "0002"

POSTGRESQL = (
    *JOB_TABLES,
    """CREATE TABLE playledger_huey_task (
        id bigserial PRIMARY KEY,
        queue text NOT NULL,
        data bytea NOT NULL,
        priority double precision NOT NULL DEFAULT 0)""",
    "CREATE INDEX playledger_huey_next ON playledger_huey_task (queue, priority DESC, id)",
    # huey looks here to see whether a task was revoked.
    """CREATE TABLE playledger_huey_kv (
        queue text NOT NULL,
        key text NOT NULL,
        value bytea NOT NULL,
        PRIMARY KEY (queue, key))""",
)


def upgrade() -> None:
    connection = op.get_bind()
    if connection.dialect.name != "sqlite":
        for statement in POSTGRESQL:
            connection.exec_driver_sql(statement)
