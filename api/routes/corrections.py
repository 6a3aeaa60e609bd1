"""What a table enters by hand."""

from litestar import Controller, Response, get
from litestar.di import NamedDependency

from api.dependencies import Viewing
from api.shapes import TIMELINE
from projections.corrections import Corrections, listed_corrections


class CorrectionController(Controller):
    path = TIMELINE
    tags = ["play"]

    @get("/corrections", sync_to_thread=True)
    def list_corrections(self, viewing: NamedDependency[Viewing]) -> Response[Corrections]:
        """List the usual corrections.

        What a table most often enters by hand, each as a command with the questions of its form.
        Among them are those that record a card which the ledger did not expect.
        """
        lens, frame = viewing.lens, viewing.frame
        offered = lens.corrections(frame, viewing.translate)
        if viewing.seats.are_guarded:
            offered = ()
        elif viewing.timeline.offer(frame).question is None:
            offered = (one for one in offered if not one.not_listed)
        return viewing.tagged(Corrections(listed_corrections(lens.game, frame.state, offered)))
