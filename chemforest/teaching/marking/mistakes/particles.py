from chemforest.teaching.marking.mistakes.mistake import Mistake

MISTAKES = (
    Mistake("molecule-for-symbol", ("symbol",)),
    Mistake("guessed-symbol", ("symbol",)),
    Mistake("element-as-compound", ("classify",)),
    Mistake("compound-or-mixture", ("classify",)),
    Mistake("molecules-where-none", ("classify",)),
    Mistake("confused-term", ("term",)),
    Mistake("mass-number-for-neutrons", ("particles",)),
    Mistake("charge-wrong-way", ("particles",)),
    Mistake("charge-left-out", ("particles",)),
    Mistake("overfilled-shell", ("particles",)),
    Mistake("wrong-sign", ("ion",)),
    Mistake("element-for-anion", ("ion",)),
)
