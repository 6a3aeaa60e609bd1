"""An index of jumps that does not list them, so that a new kind needs no migration."""

from alembic import op

revision = "0004"
down_revision = "0003"

BOTH = (
    "DROP INDEX playledger_jumps",
    # A game's own commands all have a dot in their tags. Reports and receipts are merely many.
    """CREATE INDEX playledger_jumps ON playledger_events (originator_id, originator_version)
        WHERE length(replace(topic, '.', '')) = length(topic)
        AND topic NOT IN ('report', 'resume', 'receipt')""",
)


def upgrade() -> None:
    connection = op.get_bind()
    for statement in BOTH:
        connection.exec_driver_sql(statement)
