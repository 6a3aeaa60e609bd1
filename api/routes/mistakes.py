"""The mistakes of a whole campaign."""

from litestar import Controller, get
from litestar.di import NamedDependency

from api.request import ApiRequest
from api.shapes import TIMELINE
from coach.mistakes import Mistakes
from ledger.timeline import Timeline


class MistakesController(Controller):
    path = TIMELINE
    tags = ["coach"]

    @get("/mistakes", opt={"problems": ["refused"]}, sync_to_thread=True)
    def list_mistakes(self, request: ApiRequest, timeline: NamedDependency[Timeline]) -> Mistakes:
        """List the mistakes.

        For each finished game, whether it has a review, and who made the mistakes that it lists.
        It starts no review: ask for one with `review`. A review is kept for a week.
        """
        return request.service.coach.mistakes(timeline)
