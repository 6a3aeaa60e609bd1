"""The games, and the packs of content that they are played with."""

from typing import Annotated, Any

import msgspec
from litestar import Controller, Response, get, post
from litestar.di import NamedDependency
from litestar.params import RawBody

from api.auth import PUBLIC, runs_the_server
from api.dependencies import Viewing
from api.limits import LONGEST_NAME
from api.problems import PackMistake
from api.request import ApiRequest
from api.shapes import NOT_BLANK, TIMELINE, as_download, in_path, in_query
from domain.core.inputs import explained
from domain.core.pack_files import LARGEST_PACK
from domain.core.words import say, verbatim
from ledger.errors import NotFound
from ledger.ledger import Ledger
from ledger.shelf import Listing
from projections.language import Translator
from projections.packs import KnownGames, as_toml, json_schema, known_games
from projections.registry import GAMES, LENSES

TOML = "application/toml"


class PackListing(msgspec.Struct, frozen=True):
    """What may be said of a pack without spoiling it."""

    id: str
    game: str
    name: str
    description: str | None
    hash: str
    shipped: bool
    warnings: Annotated[
        list[PackMistake] | msgspec.UnsetType,
        msgspec.Meta(description="Only in an upload's answer: what nothing can reach or complete."),
    ] = msgspec.UNSET


class PackListings(msgspec.Struct, frozen=True):
    """The packs that ship, then those that were uploaded."""

    items: list[PackListing]


_ID = explained("^[a-z0-9][a-z0-9-]{0,59}$(?!\\n)", say("input.not-an-id", most=60))
PackId = Annotated[str, in_query("The new pack's id.", "saved", pattern=_ID)]
PackName = Annotated[
    str | None,
    in_query(
        "Its name; by default the campaign's.",
        "Our box",
        pattern=NOT_BLANK,
        max_length=LONGEST_NAME,
    ),
]


def _listed(pack: Listing, translate: Translator) -> PackListing:
    name, description = translate(pack.name), translate.maybe(pack.description)
    return PackListing(pack.id, pack.game, name, description, pack.hash, pack.shipped)


class PackController(Controller):
    tags = ["packs"]

    @get("/v1/games", sync_to_thread=True)
    def list_games(self, request: ApiRequest) -> KnownGames:
        """List the games.

        A game's `id` starts a campaign, prefixes its commands and events, and tags its views.
        """
        return known_games(LENSES.values(), request.translate.language)

    @get("/v1/games/{game:str}/pack-schema", opt=PUBLIC, sync_to_thread=True)
    def get_pack_schema(
        self, game: Annotated[str, in_path("The game's id.", next(iter(GAMES)))]
    ) -> dict[str, Any]:
        """Get the JSON Schema of a game's packs.

        An editor uses it to check a pack as it is typed.
        """
        if game not in GAMES:
            raise NotFound("missing.game")
        return json_schema(GAMES[game])

    @get("/v1/packs", sync_to_thread=True)
    def list_packs(self, request: ApiRequest, ledger: NamedDependency[Ledger]) -> PackListings:
        """List the packs.

        Only their names: what a pack seals is never served.
        """
        return PackListings([_listed(pack, request.translate) for pack in ledger.shelf.listings()])

    @post(
        "/v1/packs",
        guards=[runs_the_server],
        request_max_body_size=LARGEST_PACK,
        opt={"takes": TOML, "problems": ["bad-pack"]},
        sync_to_thread=True,
    )
    def upload_pack(
        self, request: ApiRequest, ledger: NamedDependency[Ledger], body: RawBody
    ) -> PackListing:
        """Upload a pack.

        The body is a TOML file. It takes the place of an earlier upload with its id for new
        campaigns; a campaign always keeps the pack that it began with.
        """
        pack, found = ledger.shelf.upload(body, request.key)
        translate = LENSES[pack.game].translator(request.translate.language)
        warnings = [PackMistake(one.key, translate(one.cause)) for one in found]
        return msgspec.structs.replace(_listed(pack, translate), warnings=warnings)

    @get(f"{TIMELINE}/pack", media_type=TOML, sync_to_thread=True)
    def save_as_pack(
        self,
        request: ApiRequest,
        viewing: NamedDependency[Viewing],
        pack_id: PackId = "saved",
        pack_name: PackName = None,
    ) -> Response[bytes]:
        """Save a campaign's content as a pack.

        What the table has entered or opened so far, as a file to upload for the next campaign.
        """
        pack = viewing.lens.game.as_pack(viewing.frame.state)
        name = verbatim(pack_name or viewing.timeline.campaign.record.name)
        toml = as_toml(msgspec.structs.replace(pack, id=pack_id, name=name)).encode()
        return Response(toml, **as_download(f"{pack_id}.toml", TOML, request.headers.get("accept")))
