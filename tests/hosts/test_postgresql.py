"""PostgreSQL as other people have set it up."""

from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from queue import SimpleQueue
from urllib.parse import quote

import psycopg
import pytest
from click.testing import CliRunner

import migrations
from cli.main import main
from coach.queue import Queue, Scope
from ledger.errors import BadDatabase
from ledger.following import Follower
from ledger.ledger import Ledger, NewCampaign
from ledger.storage import open_store
from ledger.storage.postgres_connections import connect, parameters
from ledger.summaries import Wanted, summaries
from projections.registry import GAMES
from tests.hosts.checks import assert_live, assert_plays
from tests.hosts.programs import pgbouncer
from tests.support.postgres import free_port
from tests.support.server import Server, playledger
from tests.support.sql import sql

PASSWORDS = [
    "hun/ter2",
    "hun@ter2",
    "hun@ter/2",
    "12/hunter2",
    "hun?ter=2",
    "hun:ter#2%",
    "hun tér2",
]


def administer(url, *statements):
    with psycopg.connect(url, autocommit=True) as connection:
        for statement in statements:
            connection.execute(statement)


def with_default(url, setting):
    administer(url, f"ALTER DATABASE {url.rpartition('/')[2]} SET {setting}")
    return url


def assert_works(url):
    """A campaign is kept and listed, a follower hears of it, and a job is done."""
    name, news = "Sextas à noite, 金曜日", SimpleQueue()
    with Ledger.open(url, GAMES) as ledger:
        follower = Follower(ledger.store, news.put)
        assert news.get(timeout=30) is None  # it is listening
        campaign = ledger.create(NewCampaign(name, "pandemic", pack="box"))
        assert news.get(timeout=30) == campaign.id
        follower.stop()
        assert [one.name for _, one in summaries(ledger, Wanted(name_has=["金曜"]), 10)] == [name]
    with closing(Queue(url, lambda request, part: request.upper())) as queue:
        queue.submit("a-job", Scope(campaign.id, "main"), b"asked", 1)
        assert queue.work_once()
        assert queue.find("a-job", campaign.id).results == [b"ASKED"]


def schemas_in(url):
    found = sql(url, "SELECT DISTINCT schemaname FROM pg_tables WHERE tablename ~ '^playledger'")
    return [name for (name,) in found]


@pytest.mark.parametrize("password", PASSWORDS)
@pytest.mark.parametrize("spelt", [str, lambda password: quote(password, safe="")])
def test_a_password_is_taken_as_typed_or_escaped(password, spelt):
    found = parameters(f"postgresql://me@home:{spelt(password)}@127.0.0.1:1/db?options=a@b")

    expected = {"user": "me@home", "password": password, "host": "127.0.0.1", "options": "a@b"}
    assert expected.items() <= found.items()


@pytest.mark.parametrize("password", PASSWORDS)
@pytest.mark.parametrize(
    "address",
    [
        "postgresql://me:{password}@127.0.0.1:{port}/db",
        "postgresql://me:{password}@127.0.0.1:{port}/db?typo=1",
        "postgresql://me@127.0.0.1:{port}/db?password={password}",
        "postgresql+psycopg://me:{password}@127.0.0.1:{port}/db",
    ],
)
def test_no_part_of_a_password_is_in_an_error(address, password):
    with pytest.raises(BadDatabase) as caught:
        open_store(address.format(password=password, port=free_port()), create=False)

    said = f"{caught.value.message} {caught.value.__cause__}"
    assert "hun" not in said and "ter2" not in said and "tér2" not in said


@pytest.mark.parametrize(
    "address",
    [
        "postgresql:/me:hunter2@host/db",
        "postgresql//me:hunter2@host/db",
        "me:hunter2@host/db",
        "host=here password=hunter2",
    ],
)
def test_a_mistyped_url_does_not_become_a_file(address, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(BadDatabase) as caught:
        open_store(address)

    assert caught.value.message.key == "database.address"
    assert not any(tmp_path.iterdir())


def test_a_password_is_not_taken_for_the_port_of_a_forgotten_host():
    with pytest.raises(BadDatabase) as caught:
        parameters("postgresql://me:hunter2/db")

    assert caught.value.message.key == "database.address"


@pytest.mark.parametrize("encoding", ["SQL_ASCII", "LATIN1"])
def test_a_database_of_any_encoding_keeps_any_name(postgres, encoding):
    create = f"CREATE DATABASE {encoding} ENCODING '{encoding}' TEMPLATE template0"
    administer(postgres.url("postgres"), create)

    assert_works(postgres.url(encoding.lower()))


def test_the_tables_go_in_the_current_schema_and_writes_are_heard(postgres):
    url = with_default(postgres.new_database(), 'search_path = "Board Games", public')
    administer(url, 'CREATE SCHEMA "Board Games"')

    assert_works(url)

    assert schemas_in(url) == ["Board Games"]


def test_a_schema_that_comes_to_stand_before_ours_hides_nothing(postgres):
    url = postgres.new_database()
    open_store(url).close()
    administer(url, "CREATE SCHEMA postgres")  # named as the user, so first in the default path

    assert_works(url)

    assert schemas_in(url) == ["public"]


def test_first_starts_at_once_make_one_schema_under_repeatable_read(postgres):
    url = with_default(postgres.new_database(), "default_transaction_isolation = 'repeatable read'")

    with ThreadPoolExecutor() as pool, psycopg.connect(url) as holder:
        # Both have begun their transactions before either may migrate.
        holder.execute("SELECT pg_advisory_xact_lock(hashtext('playledger.schema'))")
        starts = [pool.submit(playledger, "migrate", "--db", url) for _ in range(2)]
        while sql(url, "SELECT count(*) FROM pg_locks WHERE NOT granted") != [(2,)]:
            assert not wait(starts, timeout=0.1).done
        holder.commit()

    assert all("is at schema" in start.result().stdout for start in starts)
    assert sql(url, "SELECT * FROM playledger_schema") == [(migrations.REVISIONS[-1],)]


@pytest.mark.parametrize(
    ("setting", "default", "ours"),
    [
        ("synchronous_commit", "off", "on"),
        ("synchronous_commit", "remote_apply", "remote_apply"),
        ("default_transaction_isolation", "serializable", "read committed"),
    ],
)
def test_sessions_do_not_trust_the_databases_defaults(postgres, setting, default, ours):
    url = with_default(postgres.new_database(), f"{setting} = {default}")

    with closing(open_store(url)) as store, connect(url) as apart:
        assert store.query(f"SHOW {setting}") == [(ours,)]
        assert apart.execute(f"SHOW {setting}").fetchall() == [(ours,)]


def test_two_servers_work_through_pgbouncer_in_session_mode(postgres):
    with (
        pgbouncer(postgres) as url,
        Server(url) as one,
        Server(url) as other,
        one.client() as http,
        other.client(timeout=12) as watcher,
    ):
        played = assert_plays(http)
        assert_live(played.through(watcher), played)


@pytest.mark.parametrize("mode", ["transaction", "statement"])
def test_pgbouncer_in_another_mode_is_refused_at_the_start(postgres, mode):
    with pgbouncer(postgres, mode) as url:
        refused = CliRunner().invoke(main, ["migrate", "--db", url])

    assert refused.exit_code == 1
    assert "pool_mode = session" in refused.stderr and "secret" not in refused.stderr
