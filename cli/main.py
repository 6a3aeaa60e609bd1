"""The `playledger` command. Each subcommand imports what it needs, so that `--help` is quick."""

import io
import sys
from typing import Any

import click

from cli.backups import backup, restore
from cli.coach import review, train, worker
from cli.common import UserError, language
from cli.demo import demo
from cli.files import export, import_
from cli.log import events, log
from cli.packs import pack
from cli.play import play
from cli.serve import serve
from cli.upkeep import campaigns, migrate, rebuild, verify


class _Playledger(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        """What the user can mend gets one clear line, not a traceback."""
        from domain.core.words import WordedError

        try:
            return super().invoke(ctx)
        except WordedError as error:
            from projections.language import translator

            cause = f" ({str(error.__cause__).splitlines()[0]})" if error.__cause__ else ""
            raise UserError(translator(language())(error.message) + cause) from None
        except BrokenPipeError:
            raise
        except OSError as error:
            where = f"{error.filename}: " if error.filename else ""
            raise UserError(f"{where}{error.strerror or error}") from None


@click.group(
    cls=_Playledger,
    commands=[
        serve,
        demo,
        play,
        campaigns,
        log,
        events,
        export,
        import_,
        verify,
        backup,
        restore,
        rebuild,
        migrate,
        pack,
        review,
        worker,
        train,
    ],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="playledger")
def main() -> None:
    """A campaign ledger for board games: play, audit, undo, replay and branch."""
    # On Windows, output that goes to a file or a pipe has an encoding that lacks most letters.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
