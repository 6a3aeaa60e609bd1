"""The tables of the coach's jobs, in SQL that both databases accept.

Revision 0003 makes them in PostgreSQL, so a change here needs a new revision. With SQLite they are
in a disposable file of their own, which the coach makes.
"""

JOB_TABLES = (
    """CREATE TABLE IF NOT EXISTS playledger_jobs (
        id text PRIMARY KEY,
        scope text NOT NULL,
        asked double precision NOT NULL,
        failure text,
        request bytea NOT NULL)""",
    """CREATE TABLE IF NOT EXISTS playledger_job_parts (
        job text NOT NULL REFERENCES playledger_jobs ON DELETE CASCADE,
        part integer NOT NULL,
        queued double precision NOT NULL,
        due double precision,
        tries integer NOT NULL DEFAULT 0,
        result bytea,
        PRIMARY KEY (job, part))""",
    """CREATE INDEX IF NOT EXISTS playledger_parts_to_do ON playledger_job_parts (job)
        WHERE result IS NULL""",
)
