"""The schema, for SQLite and PostgreSQL: Alembic revisions in plain SQL, numbered in order."""

from pathlib import Path
from typing import Any

FOLDER = Path(__file__).parent
VERSION_TABLE = "playledger_schema"
REVISIONS = sorted(file.name[:4] for file in (FOLDER / "versions").glob("[0-9]*.py"))


def upgrade(dialect: str, connection: Any) -> None:
    """Bring the schema up to date over an open DB-API connection, in one transaction."""
    # These take half a second to import, and most starts have nothing to migrate.
    import sqlalchemy
    from alembic import command
    from alembic.config import Config

    config = Config()
    config.set_main_option("script_location", str(FOLDER).replace("%", "%%"))
    engine = sqlalchemy.create_engine(f"{dialect}://", creator=lambda: connection)
    try:
        with engine.connect() as config.attributes["connection"]:
            command.upgrade(config, "head")
    except sqlalchemy.exc.DBAPIError as error:
        raise error.orig or error from None
    finally:
        engine.dispose()
