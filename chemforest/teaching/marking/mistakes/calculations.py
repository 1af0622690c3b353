from chemforest.teaching.marking.mistakes.mistake import Mistake

MISTAKES = (
    Mistake("upside-down", ("density", "yield")),
    Mistake("not-out-of-100", ("percent-solution", "share", "yield")),
    Mistake("divided-by-water", ("percent-solution",)),
    Mistake("solution-for-water", ("percent-solution",)),
    Mistake("ratio-reversed", ("mass-ratio", "reacting-amounts", "titration")),
    Mistake("part-for-compound", ("mass-ratio",)),
    Mistake("added-for-subtracted", ("mass-ratio",)),
    Mistake("plain-average", ("isotopes",)),
    Mistake("one-atom-counted", ("share",)),
    Mistake("atoms-for-mass", ("share",)),
    Mistake("masses-as-ratio", ("empirical",)),
    Mistake("ratio-rounded", ("empirical",)),
    Mistake("empirical-for-molecular", ("empirical",)),
    Mistake("coefficients-ignored", ("reacting-amounts", "limiting", "yield", "titration")),
    Mistake("masses-for-moles", ("reacting-amounts", "concentration")),
    Mistake("smaller-mass", ("limiting",)),
    Mistake("excess-used", ("limiting",)),
    Mistake("volume-unconverted", ("concentration",)),
    Mistake("poh-for-ph", ("ph",)),
    Mistake("diluted-wrong-way", ("ph", "concentration")),
)
