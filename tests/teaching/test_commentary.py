import re
from itertools import pairwise
from random import Random

import pytest

from chemforest import load_ladder
from chemforest.kagaku import Game
from chemforest.kagaku.bots.memory import unseen
from chemforest.kagaku.game import positions
from chemforest.kagaku.moves import parse_move
from chemforest.kagaku.records import read_record
from chemforest.ladders.loading import ladder_from_table
from chemforest.teaching.commentary.facts import FactTeller
from chemforest.teaching.commentary.hints import hint, reasons
from chemforest.teaching.commentary.narration import Commentator
from chemforest.teaching.commentary.prospects import outlook, warning
from chemforest.teaching.commentary.recap import chip_verdicts, recap, result
from chemforest.teaching.commentary.remarks import Seat, Weight
from chemforest.teaching.commentary.standing import about_contest
from chemforest.teaching.commentary.tips import Coach

SEATS = [Seat("Aki"), Seat("Ben")]
SPARE = "C C C N N O O"


def views(first, second, moves):
    """Player 1's. Each deck is given by its top cards, and holds the rest of a whole one below them."""
    decks = []
    for top in (first.split(), second.split()):
        rest = load_ladder().deck_cards
        for card in top:
            rest.remove(card)
        decks.append(top + rest)
    record = {"format": 1, "game": "kagaku", "decks": decks, "moves": moves.split(", ") if moves else []}
    return [game.view(1) for game in positions(read_record(record))]


def text(remarks):
    return " ".join(remark.render("en") for remark in remarks)


def said(first, second, moves, explain=True):
    return text(Commentator(SEATS, 1, explain=explain).on(*views(first, second, moves)[-2:]))


@pytest.mark.parametrize(
    ("first", "second", "moves", "expected"),
    [
        ("H H O", SPARE, "H 1, C 5, O 1, C 4, H 1", "That makes H₂O (water), rung 21. Chip 1 goes to Aki."),
        ("H H", "O O", "H 1, O 1, H 1, O 1", "Chip 1 goes to Ben. O₂ on rung 23 beats H₂ on rung 24."),
        ("H H", "H H", "H 1, H 1, H 1, H 1", "stays with Aki. Both are on rung 24, so the column that was finished"),
        ("Cl", "N N", "Cl 1, N 1, wild 1, N 1", "the column without the wild ant wins"),
        ("O O", SPARE, "O 1, C 5, O 1, C 4, wild 1", "The wild ant stands for S."),
        ("C H", SPARE, "C 1, C 5, H 1", "Column 1 no longer makes C. Chip 1 goes back to the middle."),
        ("C", SPARE, "C 1, C 5, move C 1 2", "Column 2 now makes C (carbon)"),
        ("Na Cl N", SPARE, "Na 1, C 5, Cl 1, C 4, N 1", "Aki's column 1 is dead. No role on this ladder has"),
        ("C Cl", SPARE, "C 1, C 5, Cl 1, object 1", "goes to Ben for good. No role on this ladder has C Cl together."),
        ("Cl", SPARE, "Cl 1, object 1", "not dead. It could become Cl₂ (+Cl)"),
        ("C", SPARE, "C 1, object 1", "not dead. It makes C."),
        ("H H", SPARE, "H 1, C 5, stop, cover 1, C 1", "Chip 1 waits for the end"),
        ("H H", SPARE, "H 1, cover 1, H 1, stop, stop", "column 1: it makes H₂ (hydrogen). Chip 1 goes to Aki."),
    ],
)
def test_what_changed_and_why(first, second, moves, expected):
    assert expected in said(first, second, moves)


def test_without_explanations_only_the_events_are_told():
    told = said("H H", "O O", "H 1, O 1, H 1, O 1", explain=False)
    assert told == "Ben put O in column 1. That makes O₂ (oxygen), rung 23. Chip 1 goes to Ben."


def test_the_outlook_counts_the_cards_that_are_left():
    assert "NaCl (+Na)" in str(outlook(views("Cl", SPARE, "Cl 1")[-1], 1, 1))
    assert "Na" not in str(outlook(views("Cl Na", SPARE, "Na 2, C 5, Cl 1")[-1], 1, 1))


def test_an_outlook_that_leaves_roles_out_says_so():
    assert str(outlook(views("O", SPARE, "O 1")[-1], 1, 1)).endswith("among others.")
    assert str(outlook(views("N H H H", SPARE, "N 1, stop, H 1, H 1, H 1")[-1], 1, 1)).endswith("NH₄Cl (+H Cl).")


def test_no_tip_offers_undo_where_there_is_none():
    view = views("C", SPARE, "C 1, C 1")[-1]
    assert ["undo" in Coach(can_undo=can).tip(view).render("en") for can in (True, False)] == [True, False]


def test_the_outlook_falls_back_on_the_wild_ant():
    spent = views("Cl Cl N H", SPARE, "Cl 2, stop, Cl 3, N 1, H 1, H 1, H 1, H 1")[-1]
    assert str(outlook(spent, 1, 1)) == "Only with the wild ant can column 1 become NH₄Cl (+Cl)."


def test_facts_are_not_repeated_and_a_teachers_note_comes_first():
    table = {"rungs": [["CO2"], ["O2"]], "deck": {"C": 4, "O": 9}, "roles": {"CO2": {"note": "On Tuesday."}}}
    teller, role = FactTeller(1), ladder_from_table(table).roles[0]
    facts = [fact.render("en") for _ in range(20) if (fact := teller.about(role))]
    assert (facts[0], len(set(facts))) == ("On Tuesday.", len(facts))
    assert 5 <= len(facts) < 20


def futures(first, moves):
    """What is said of where the last move's column may lead."""
    remarks = Commentator(SEATS, 1, explain=True).on(*views(first, SPARE, moves)[-2:])
    return text(remark for remark in remarks if remark.weight == Weight.OUTLOOK)


@pytest.mark.parametrize(
    ("first", "moves", "expected"),
    [
        ("H", "H 1", ""),
        ("N H", "N 1, stop, H 1", ""),
        ("N H H", "N 1, stop, H 1, H 1", "One more card would make NH₃ (+H) in column 1."),
        ("H H", "H 1, stop, H 1", "One more card would make column 1 stronger: H₂S (+S) or H₂O (+O)."),
        ("C O O", "C 1, stop, O 1, O 1", ""),
        ("N Cl", "N 1, stop, Cl 1", "Now column 1 can grow only into NH₄Cl (+H H H H)."),
        ("N Cl H", "N 1, stop, Cl 1, H 1", ""),
        ("Na C O H H", "Na 2, stop, C 1, H 1, H 1, O 1", "Now column 1 can grow only into H₂CO₃ (+O O) or CH₃COOH"),
    ],
)
def test_what_a_column_can_become_is_told_only_when_it_is_near_or_has_just_changed(first, moves, expected):
    told = futures(first, moves)
    assert told.startswith(expected) if expected else not told


def test_a_lone_card_is_offered_only_near_roles_even_on_request():
    assert "NaHSO₄" not in str(outlook(views("H", SPARE, "H 1")[-1], 1, 1))


@pytest.mark.parametrize(
    ("moves", "words"),
    [
        ("wild 1, wild 1", "counts as any one atom"),
        ("H 1, C 1, cover 1, cover 1", "Covered cards still count"),
        ("H 1, C 1, move H 1 2, move C 1 2", "carries a card"),
        ("discard H, discard C", "gets rid of one card"),
        ("H 1, C 1, object 1, object 1", "only if the column is dead"),
    ],
)
def test_an_ant_is_explained_when_it_is_first_used(moves, words):
    told = Commentator(SEATS, 1, explain=True).on_last(views("H", SPARE, moves), 2)
    assert [words in text(remarks) for remarks in told] == [True, False]


def test_the_order_is_explained_once_with_how_hard_each_role_is_to_draw():
    seen = views("H H H H", "O O C C", "H 1, O 1, H 1, O 1, H 2, C 2, H 2")
    told = text(remark for remarks in Commentator(SEATS, 1, explain=True).on_last(seen, 7) for remark in remarks)
    assert told.count("no law of chemistry") == 1
    # Two or more of the five O among 10 of 21 cards: 1 - (8008 + 5 * 11440) / 352716.
    assert "O₂ is harder to draw: 10 cards hold it 81.5% of the time" in told
    assert "H₂ on rung 24 beats C" in text(about_contest(seen[-1], 2))
    assert about_contest(seen[-1], 3) == []


def test_a_commentator_who_comes_late_says_what_one_who_heard_it_all_says():
    seen = views("C C C", "C C C", "C 1, C 1, C 2, C 2, C 3, C 3")
    whole = [text(remarks) for remarks in Commentator(SEATS, 1, explain=True).on_last(seen, 6)]
    late = [text(*Commentator(SEATS, 1, explain=True).on_last(seen[:end], 1)) for end in range(2, 8)]
    assert late == whole


@pytest.mark.parametrize(
    ("moves", "move", "code"),
    [
        ("Cl 1, C 5", "C 1", "would-kill"),
        ("C 1, C 5", "Cl 1", "would-spoil"),
        ("C 1, C 5, Cl 2, C 4", "move Cl 2 1", "would-spoil"),
        ("Cl 1, C 5", "H 1", None),
        ("Cl 1, C 5, C 1, C 4", "H 1", None),
        ("Cl 1, cover 1", "C 1", None),
    ],
)
def test_only_a_move_that_kills_a_visible_live_column_is_warned_of(moves, move, code):
    danger = warning(views("Cl C H", SPARE, moves)[-1], parse_move(move))
    assert (danger and danger.code) == code


def test_nothing_said_after_a_cover_depends_on_the_covered_card():
    def all_said(covered, in_deck):
        rest = "H H O O Cl N H C"
        seen = views(f"{covered} {rest} {in_deck}", SPARE, f"{covered} 1, cover 1, H 1, C 1, O 2, N 3")
        commentator = Commentator(SEATS, 1, explain=True)
        remarks = [remark for step in pairwise(seen[1:]) for remark in commentator.on(*step)]
        dangers = [warning(seen[-1], move) for move in seen[-1].legal_moves()]
        return text([*remarks, hint(seen[-1], 1), Coach(can_undo=True).tip(seen[-1])]), dangers

    assert all_said("Na", "S") == all_said("S", "Na")


def test_with_the_deck_used_up_the_outlook_offers_no_covered_card():
    deck = ["Na", "Cl", "H"]
    record = {"format": 1, "game": "kagaku", "decks": [deck, ["C", "C"]], "moves": ["Na 1", "cover 1", "Cl 2"]}
    game = Game.from_record(record)
    assert str(outlook(game.view(1), 1, 2)) == "If the cards come, column 2 could become HCl (+H)."
    assert outlook(game.view(2), 1, 2) is None


@pytest.mark.parametrize("seed", range(3))
def test_a_hint_does_not_work_out_a_covered_card_by_counting(seed):
    dumped = ["C", "N", "N", "Na", "S", *"OOOOO", *"HHHHHH"]
    decks = [["Cl", "C", "C", *dumped, "H", "Cl"], ["C"]]
    moves = ["Cl 1", "cover 1", "C 2", "stop", "C 3", *(f"{card} 5" for card in dumped)]
    view = Game.from_record({"format": 1, "game": "kagaku", "decks": decks, "moves": moves}).view()
    assert (unseen(view, 1), view.hand) == ({"Cl": 1}, ("H", "Cl"))
    assert not re.search(r"type \S+ 1|[Cc]olumn 1 then", hint(view, seed).render("en"))


@pytest.mark.parametrize(
    ("move", "expected"),
    [
        ("H 1", "Column 1 then needs O to make H₂O (water), rung 21. That beats the C opposite"),
        ("wild 1", "Column 1 then makes HCl (hydrogen chloride), rung 19. The wild ant stands for Cl."),
        ("Cl 4", "This Cl is a spare atom, and does the least harm in column 4. Aim for H₂O in 1."),
        ("N 1", "Park this spare N in column 1. An ant can take it out later, on the way to H₂O."),
        ("discard Cl 2", "The Cl is in the way in column 2. Column 2 then makes C (carbon)"),
        ("object 3", "No role on this ladder has C N together."),
    ],
)
def test_a_hints_reason_is_chemistry(move, expected):
    view = views("H C Cl H Cl", SPARE, "H 1, C 1, C 2, C 3, Cl 2, N 3")[-1]
    water = view.ladder.judge("HHO").role
    sentences = text(reasons(view, parse_move(move), [water, None, None, None, None]))
    assert expected in sentences


def test_the_recap_has_what_was_made_on_the_way_and_the_near_misses():
    seen = views("H H H O O C", SPARE, "H 1, C 1, H 1, stop, C 1, H 1, stop")
    assert text(recap(seen, SEATS)) == (
        "Aki made H₂ (hydrogen). Ben made C (carbon). "
        "So close: Aki's column 1 was one H short of CH₄ (methane), which would have won chip 1."
    )
    assert result(seen[-1], SEATS).render("en") == "It's a draw at 1 to 0: a win takes three chips."


def test_tips_come_once_each_and_when_they_matter():
    coach, seen = Coach(can_undo=True), views("H H", "C Cl", "H 1, C 2, H 1, Cl 2")
    assert "type H 1" in coach.tip(seen[0]).render("en")
    assert "object 2" in coach.tip(seen[-1]).render("en")
    assert "object" not in coach.tip(seen[-1]).render("en")


@pytest.mark.parametrize("level", ["beginner", "middle", "expert"])
@pytest.mark.parametrize("seed", range(4))
def test_every_position_of_a_random_game_can_be_told_in_both_languages(level, seed):
    rng, coach = Random(seed), Coach(can_undo=True)
    games = [Game.new(load_ladder(level), rng)]
    remarks = []
    while not (game := games[-1]).over:
        move = rng.choice(game.legal_moves()[:-1])
        plan = [rng.choice(game.ladder.roles) for _ in range(5)]
        remarks += [*reasons(game.view(), move, plan), coach.tip(game.view()), warning(game.view(), move)]
        games.append(game.play(move))
    seen, commentator = [game.view(1) for game in games], Commentator(SEATS, seed, explain=True)
    remarks += [remark for step in pairwise(seen) for remark in commentator.on(*step)]
    remarks += [*recap(seen, SEATS), *chip_verdicts(seen, SEATS), result(seen[-1], SEATS)]
    for remark in filter(None, remarks):
        assert "None" not in remark.render("en") + remark.render("ja")
        assert remark.render("en") != remark.render("ja")


@pytest.mark.parametrize(("card", "said"), [("H", "needs this H"), ("N", "Park this spare N")])
def test_a_card_that_the_aim_needs_is_not_called_spare(card, said):
    view = views("S H N", "C", "S 1, C 1")[-1]
    water = view.ladder.judge(["H", "H", "O"]).role
    assert said in text(reasons(view, parse_move(f"{card} 1"), [water, None, None, None, None]))
