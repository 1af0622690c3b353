"""Faults whose usual words are for the command line."""

from chemforest.core.errors import ChemforestError

# What the commands say of these names an option or another command.
_OWN_WORDS = {
    "assignment-exists": "teacher.assignment-exists",
    "id-taken": "teacher.id-taken",
    "for-one-class": "teacher.for-one-class",
    "no-questions": "quizzing.no-questions",
    "out-of-what": "teacher.out-of-what",
    "which-column": "teacher.which-column",
    "which-sheet": "teacher.which-sheet",
}


def in_own_words(error: ChemforestError) -> ChemforestError:
    return ChemforestError(_OWN_WORDS[error.code], **error.message.arguments) if error.code in _OWN_WORDS else error
