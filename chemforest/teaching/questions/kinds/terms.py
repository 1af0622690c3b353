from collections.abc import Iterator

from chemforest.core.messages import Bilingual, Message
from chemforest.teaching.glossary import Term, glossary
from chemforest.teaching.questions.ideas import mentions
from chemforest.teaching.questions.keys import NOTHING, Choice, Key
from chemforest.teaching.questions.kind import TERM, Topic, kind
from chemforest.teaching.questions.question import Question, both
from chemforest.teaching.questions.setting import Setting


@kind("term", TERM, hint="terms.hint", usual_after=[])
def word_for_a_meaning(setting: Setting, term: Term) -> Iterator[Question]:
    example = term.example if term.example and not mentions(term.example, setting.untaught) else NOTHING
    names = (term.name.ja, *term.also, *term.near, *term.enough)
    yield Question(
        "term",
        both(Message("terms.ask")),
        term.name,
        Key("term", (term.name.en,), names, foreseen=tuple(_its_opposite(setting, term))),
        example,
        given=(term.means,),
        hint=spelling_hint(term.name),
    )


def _its_opposite(setting: Setting, term: Term) -> Iterator[Choice]:
    if term.opposite:
        other = glossary()[term.opposite]
        why = Message("terms.opposite-means", term=other.name, means=other.means, expected=term.name)
        feedback = None if mentions(why, setting.untaught) else both(why)
        yield from (Choice(Bilingual.of(word), "confused-term", feedback) for word in other.words[:2])


def spelling_hint(word: Bilingual) -> Bilingual:
    return Bilingual(_first_letter(word.en).render("en"), _first_letter(word.ja).render("ja"))


def _first_letter(word: str) -> Message:
    """The first of one or two characters would be most of the word."""
    if len(word) <= 2:
        return Message("terms.hint-length", count=len(word))
    return Message("terms.hint-start", letter=word[0], count=len(word.replace(" ", "").replace("-", "")))


TOPICS = (Topic("terms", (word_for_a_meaning,), Message("terms.topic"), ("vocabulary", "words", "用語")),)
