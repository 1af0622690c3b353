"""Questions that stand alone, and quizzes of them dealt from a ladder's deck."""

from chemforest.teaching.questions.dealing import deal_quiz
from chemforest.teaching.questions.keys import Choice, Key
from chemforest.teaching.questions.question import Question
from chemforest.teaching.questions.topics import KINDS, TOPICS, kinds_of, topic_named, topic_of, topic_title
from chemforest.teaching.questions.written import written_question

__all__ = [
    "KINDS",
    "TOPICS",
    "Choice",
    "Key",
    "Question",
    "deal_quiz",
    "kinds_of",
    "topic_named",
    "topic_of",
    "topic_title",
    "written_question",
]
