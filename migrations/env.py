"""Runs the revisions under a lock, so that two starts at once, or a kill, leave no half schema."""

from alembic import context

from migrations import VERSION_TABLE

connection = context.config.attributes["connection"]
with connection.begin():
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        connection.exec_driver_sql("SELECT pg_advisory_xact_lock(hashtext('playledger.schema'))")
    context.configure(connection=connection, version_table=VERSION_TABLE, transactional_ddl=True)
    context.run_migrations()
