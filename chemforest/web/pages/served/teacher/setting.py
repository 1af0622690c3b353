"""Setting work, beside a preview of its questions."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from starlette.responses import Response

from chemforest.activities.answering import Shown
from chemforest.activities.quizzes.sources import LADDER_TOPICS, quiz_length, source_named, sources_in
from chemforest.chemistry.quantities.conventions import Conventions
from chemforest.chemistry.quantities.courses import courses
from chemforest.classroom.folders.assignments import Assignment, open_slots
from chemforest.classroom.folders.folder import ClassFolder
from chemforest.classroom.folders.terms import MOST_ATTEMPTS, Terms
from chemforest.classroom.pupils import checked_name
from chemforest.classroom.report import make_report
from chemforest.classroom.report.findings import ranked_mistakes
from chemforest.classroom.teacher.setting import FollowUp, Planned, planned, set_work
from chemforest.core.errors import ChemforestError
from chemforest.core.language import LANGUAGES
from chemforest.core.messages import Bilingual, Message
from chemforest.ladders.ladder import Ladder
from chemforest.ladders.levels import LEVELS
from chemforest.teaching.marking import mistake_title
from chemforest.teaching.questions import TOPICS, topic_title
from chemforest.teaching.questions.bank import Bank
from chemforest.teaching.questions.dealing import MOST_QUESTIONS
from chemforest.teaching.sources import AnySource, course_of, stored_source
from chemforest.web.own_words import in_own_words
from chemforest.web.pages.served.access import TeacherRoutes, class_of, class_path, school_of
from chemforest.web.pages.served.teacher.marks import due_in
from chemforest.web.pages.served.teacher.shared import assignment_of, class_page
from chemforest.web.visit import Visit

routes = TeacherRoutes()

_MOST_PREVIEWED = 20
_SEEDS = 100_000


class Preview(NamedTuple):
    plan: Planned
    first: Assignment
    is_same: bool  # for everyone
    questions: list[tuple[Shown, Bilingual]]  # one pupil's, with their answers


@routes.get("/teacher/class/{class}/assign")
@routes.post("/teacher/class/{class}/assign")
async def assign(visit: Visit) -> Response:
    folder, classes = class_of(visit), school_of(visit).classes()
    others = {handle: path for handle, path in classes.items() if path != folder.root}
    roots = [folder.root, *(others[handle] for handle in visit.ticked("also", others))]
    earlier = assignment_of(visit, folder, "follow") if visit.text("follow") else None
    seed = visit.host.rng.randrange(_SEEDS)
    seed = seed if visit.text("redeal") else visit.number("seed", seed)
    preview, error, source = None, None, None
    try:
        source = source_named(visit.store, visit.text("source", LEVELS[0]), visit.text("mix"))
        draft = _draft(visit, folder, source, seed, is_follow_up=bool(earlier))
        preview = await visit.host.work(_previewed, roots, draft, _follow_up(visit, earlier) if earlier else None)
        if visit.request.method == "POST" and visit.text("store"):
            set_work(preview.plan, visit.host.clock())
            return visit.redirect(class_path(folder))
    except ChemforestError as fault:
        error = in_own_words(fault)
    return class_page(
        visit,
        folder,
        "teacher/assign.html",
        400 if error and visit.text("store") else 200,
        sources=sources_in(visit.store, visit.lang),
        source=visit.text("source", LEVELS[0]),
        is_bank=isinstance(source, Bank),
        topics={topic: topic_title(topic) for topic in LADDER_TOPICS},
        others=others,
        earlier=earlier,
        mistakes=await visit.host.work(_mistakes_in, folder.root, earlier.id) if earlier else {},
        seed=seed,
        preview=preview,
        error=error,
    )


def _draft(visit: Visit, folder: ClassFolder, source: AnySource, seed: int, *, is_follow_up: bool) -> Assignment:
    count = quiz_length(source, visit.number("count", 0, least=1, most=MOST_QUESTIONS))
    if isinstance(source, Bank):
        source = replace(source, shuffled=bool(visit.text("shuffle"))).cut_to(count)
    topics = visit.ticked("topic", TOPICS) if isinstance(source, Ladder) else []
    conventions = Conventions.for_class(visit.one_of("course", ("", *courses())) or course_of(source))
    lang = visit.one_of("language", LANGUAGES, visit.lang)
    name = visit.text("name").strip()
    if visit.text("store"):
        # The name that the teacher saw, so that a second tap is refused as the same work.
        name = name or visit.text("suggested")
    if not name and not is_follow_up:
        name = folder.unused_name(source.name.render(lang) or Message("teacher.a-quiz").render(lang))
    terms, slots = _terms(visit, folder), open_slots(count)
    return Assignment(
        name and checked_name(name), stored_source(source), slots, seed, lang, tuple(topics), conventions, terms=terms
    )


def _terms(visit: Visit, folder: ClassFolder) -> Terms:
    return Terms(
        due_in(visit),
        tuple(visit.ticked("for", (pupil.id for pupil in folder.pupils))),
        same=bool(visit.text("same")) and visit.text("aim") != "personal",
        attempts=visit.number("attempts", 0, most=MOST_ATTEMPTS),
        hold=bool(visit.text("hold")),
        practice=bool(visit.text("practice")),
    )


def _follow_up(visit: Visit, earlier: Assignment) -> FollowUp:
    """`aim` is empty for the whole class, `personal`, or a mistake's code."""
    aim = visit.text("aim")
    return FollowUp(earlier.name, (), [] if aim in ("", "personal") else [aim], personal=aim == "personal")


def _mistakes_in(root: Path, work: str) -> dict[str, Message]:
    mistakes = ranked_mistakes(make_report(ClassFolder(root), only=work).answers)
    return {
        each.code: Message("teacher.aim-mistake", count=len(each.students), title=mistake_title(each.code))
        for each in mistakes
    }


def _previewed(roots: Sequence[Path], draft: Assignment, follow_up: FollowUp | None) -> Preview:
    plan = planned(roots, draft, follow_up)
    first = next(iter(plan.work.values()))
    paper = first.paper(0, 1, next(iter(first.aims), ""))
    questions = [paper[place] for place in range(min(first.count, _MOST_PREVIEWED))]
    return Preview(
        plan, first, first.is_same_for_all, [(Shown.of(question), question.solution) for question in questions]
    )
