"""A record, move by move."""

from itertools import pairwise

from chemforest.activities.games.saving import Stored
from chemforest.activities.kagaku.seating import Seating
from chemforest.core.messages import Message
from chemforest.kagaku.game import positions
from chemforest.kagaku.records import read_record
from chemforest.teaching.commentary.narration import Commentator
from chemforest.teaching.commentary.remarks import Remark


class Replay:
    """`views` and `remarks` have the deal and then each move. Show no hand: an unfinished game may yet be played on."""

    def __init__(self, stored: Stored, *, explain: bool) -> None:
        record, seating = read_record(stored), Seating.of(stored)
        self.seats, self.explain = seating.seats, explain
        self.note = None if record.has_whole_decks else Message("table.odd-decks")
        self.views = [game.view(2 if seating.players[0].bot else 1) for game in positions(record)]
        self.last = len(self.views) - 1
        self.remarks = [[Remark([seating.title(record.ladder)])]]
        commentator = Commentator(self.seats, seating.seed, explain=explain)
        for number, step in enumerate(pairwise(self.views), 1):
            event, *rest = commentator.on(*step)
            self.remarks.append([Remark([Message("table.move-number", number=number), *event.sentences]), *rest])
        if player := self.views[-1].to_move:
            self.remarks[-1].append(Remark([Message("table.unfinished", player=self.seats[player - 1])]))
