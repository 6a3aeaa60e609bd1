"""The event table that `eventsourcing` records to, and the disposable snapshots."""

from alembic import op

revision = "0001"
down_revision = None

SQLITE = (
    # AUTOINCREMENT: a deleted campaign's notification ids must never be given out again.
    """CREATE TABLE playledger_events (
        notification_id INTEGER PRIMARY KEY AUTOINCREMENT,
        originator_id TEXT NOT NULL,
        originator_version INTEGER NOT NULL,
        topic TEXT NOT NULL,
        state BLOB NOT NULL,
        UNIQUE (originator_id, originator_version))""",
    """CREATE TRIGGER playledger_events_never_change BEFORE UPDATE ON playledger_events
        BEGIN SELECT RAISE(ABORT, 'an entry is never changed'); END""",
    """CREATE TABLE playledger_snapshots (
        stream TEXT NOT NULL,
        position INTEGER NOT NULL,
        stamp TEXT NOT NULL,
        frame BLOB NOT NULL,
        PRIMARY KEY (stream, position))""",
)

POSTGRESQL = (
    """CREATE TABLE playledger_events (
        originator_id text COLLATE "C" NOT NULL,
        originator_version bigint NOT NULL,
        topic text NOT NULL,
        state bytea NOT NULL,
        notification_id bigserial UNIQUE,
        PRIMARY KEY (originator_id, originator_version))""",
    """CREATE FUNCTION playledger_refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
        BEGIN RAISE EXCEPTION 'an entry is never changed'; END $$""",
    """CREATE TRIGGER playledger_events_never_change BEFORE UPDATE OR TRUNCATE
        ON playledger_events EXECUTE FUNCTION playledger_refuse_change()""",
    # One round trip for an append. The lock makes notification ids commit in order.
    """CREATE FUNCTION playledger_append(
            ids text[], versions bigint[], topics text[], states bytea[])
        RETURNS SETOF bigint LANGUAGE plpgsql AS $$
        BEGIN
            PERFORM pg_advisory_xact_lock(hashtext('playledger.append'));
            RETURN QUERY
                INSERT INTO playledger_events (originator_id, originator_version, topic, state)
                SELECT * FROM unnest(ids, versions, topics, states) RETURNING notification_id;
        END $$""",
    """CREATE TABLE playledger_snapshots (
        stream text COLLATE "C" NOT NULL,
        position bigint NOT NULL,
        stamp text NOT NULL,
        frame bytea NOT NULL,
        PRIMARY KEY (stream, position))""",
)

BOTH = (
    """CREATE INDEX playledger_jumps ON playledger_events (originator_id, originator_version)
        WHERE topic IN ('undo', 'redo', 'amend')""",
    """CREATE INDEX playledger_campaigns ON playledger_events (notification_id)
        WHERE topic = 'campaign.founded'""",
)


def upgrade() -> None:
    connection = op.get_bind()
    for statement in (SQLITE if connection.dialect.name == "sqlite" else POSTGRESQL) + BOTH:
        connection.exec_driver_sql(statement)
