"""From a name to its formula, and back."""

from collections.abc import Iterator, Sequence

from chemforest.chemistry.substances.lookup.name_search import possible_meanings
from chemforest.chemistry.substances.lookup.naming import formula_named, name_of, substance_of
from chemforest.chemistry.substances.salts import salt_of
from chemforest.core.messages import Bilingual, Message
from chemforest.teaching.marking.distractors import Distractor, distractors
from chemforest.teaching.marking.forms.spellings import is_spelling
from chemforest.teaching.questions.ideas import mentions
from chemforest.teaching.questions.keys import NOTHING, Choice, Key
from chemforest.teaching.questions.kind import SUBSTANCE, Topic, its_subject, kind
from chemforest.teaching.questions.kinds.choosing import choice_question
from chemforest.teaching.questions.kinds.terms import spelling_hint
from chemforest.teaching.questions.question import Question, both
from chemforest.teaching.questions.setting import Setting
from chemforest.teaching.questions.species import Species, own_names, school_name, telling_name

_DISTRACTORS = 3
# They are about handwriting more than chemistry, so they only make up the number.
_LESSER = ("wrong-case", "superscript-count")


@kind(
    "formula",
    SUBSTANCE,
    hint="question-hints.formula",
    usual_after=["formulas"],
    hides=its_subject,
    same_if=lambda question: question.prompt,
)
def write_the_formula(setting: Setting, species: Species) -> Iterator[Question]:
    if name := telling_name(species):
        yield Question(
            "formula",
            both(Message("quiz.ask-formula", name=_as_found(species, name))),
            Bilingual.of(species.formula),
            Key("formula", _formulas_called(setting, species, name), own_names([species])),
            _why(setting, species, name),
            species.formula,
        )


def _formulas_called(setting: Setting, species: Species, name: Bilingual) -> tuple[str, ...]:
    """A teacher may give two roles one name, or a name that usually means something else."""
    if not species.name:
        return (species.formula,)
    texts = (name.en, name.ja)
    namesakes = [other.formula for other in setting.substances if other.name and other.name in (species.name, name)]
    usual = [str(found) for text in texts if (found := formula_named(text)) and not is_spelling(species.parsed, found)]
    return tuple(dict.fromkeys([species.formula, *namesakes, *usual]))


@kind("choose-formula", SUBSTANCE, hint="question-hints.choose-formula", usual_after=["formulas"], hides=its_subject)
def choose_the_formula(setting: Setting, species: Species) -> Iterator[Question]:
    if not (exact := name_of(species.parsed)):
        return
    name = school_name(species.formula, setting.knows("roman-numerals")) or exact.text
    wrong = sorted(
        setting.shuffled(each for each in distractors(species.parsed) if _is_fair(setting, each)),
        key=lambda each: (each.mark.mistake != setting.aim, each.mark.mistake in _LESSER),
    )[:_DISTRACTORS]
    if len(wrong) < 2:
        return
    called = _name_beside(species, [text for text, _ in wrong]) or name
    answer = Choice(both(species))
    others = [Choice(Bilingual.of(text), mark.mistake, _if_taught(setting, mark.feedback)) for text, mark in wrong]
    yield choice_question(
        setting,
        "choose-formula",
        Message("quiz.ask-choose-formula", name=_as_found(species, called)),
        [answer, *others],
        _why(setting, species, called),
        typed=Bilingual.of(species.formula),
    )


def _name_beside(species: Species, wrong: Sequence[str]) -> Bilingual | None:
    """The teacher's own name, unless it fits a wrong choice too, as "iron chloride" does."""
    name = telling_name(species) if species.name else None
    if not name:
        return None
    texts = (name.en, name.ja)
    meanings = [formula_named(text) for text in texts]
    meanings += [formula_named(each.text.en) for text in texts for each in possible_meanings(text)]
    return None if any(formula and formula.unicode() in wrong for formula in meanings) else name


@kind("name", SUBSTANCE, hint="question-hints.name", usual_after=["formulas"], hides=its_subject)
def write_the_name(setting: Setting, species: Species) -> Iterator[Question]:
    if name := telling_name(species):
        yield Question(
            "name",
            both(Message("quiz.ask-name", formula=species)),
            name,
            Key("name", (species.formula,), own_names([species])),
            _why(setting, species, name),
            species.formula,
            hint=spelling_hint(name) if _is_learnt_by_heart(species, name) else NOTHING,
        )


def _is_learnt_by_heart(species: Species, name: Bilingual) -> bool:
    """No rule for compounds leads to sulfur, water or ammonia."""
    return len(species.parsed.atoms) == 1 or " " not in name.en


def _why(setting: Setting, species: Species, name: Bilingual) -> Bilingual:
    formula = species.parsed
    # A symbol has no working, and its name would only repeat the answer.
    if sum(formula.atoms.values()) == 1 and (substance := substance_of(formula)):
        for fact in substance.facts:
            if not mentions(fact, setting.untaught):
                return fact
    said = [Message("quiz.is-called", formula=formula, name=name)]
    if setting.knows("ions") and (salt := salt_of(formula)):
        ions = {"cation": salt.cation.formula, "anion": salt.anion.formula}
        key = "quiz.why-acid" if salt.cation.text == "H" else "quiz.why-salt"
        said.append(Message(key, cations=salt.cations, anions=salt.anions, **ions))
    elif _is_diatomic(species):
        said.append(Message("quiz.why-diatomic"))
    elif len(formula.atoms) > 1:
        counts = [Message("quiz.atom-count", count=count, symbol=key) for key, count in formula.atoms.items()]
        said.append(Message("quiz.why-atoms-in", counts=counts))
    return both(Message("common.sentences", sentences=said))


def _is_fair(setting: Setting, distractor: Distractor) -> bool:
    """Without Roman numerals, Cu₂O is copper oxide too."""
    if distractor.mark.mistake == "wrong-oxidation-state":
        return setting.knows("roman-numerals")
    return not mentions(distractor.text, setting.untaught)


def _if_taught(setting: Setting, feedback: object) -> Bilingual | None:
    return None if mentions(feedback, setting.untaught) else both(feedback)


def _as_found(species: Species, name: Bilingual) -> object:
    """H is a fair answer for "hydrogen", so the prompt says that it means the molecule."""
    return Message("quiz.molecule-of", name=name) if _is_diatomic(species) else name


def _is_diatomic(species: Species) -> bool:
    return list(species.parsed.atoms.values()) == [2]


TOPICS = (
    Topic(
        "formulas",
        (write_the_formula, choose_the_formula),
        Message("quiz.topic-formulas"),
        ("formulae", "化学式"),
    ),
    Topic(
        "naming",
        (write_the_name, write_the_formula),
        Message("quiz.topic-naming"),
        ("names", "名前", "命名", "物質名"),
    ),
)
