from chemforest.teaching.marking.mistakes.mistake import Mistake

MISTAKES = (
    Mistake("count-inside-ion", ("ionisation",)),
    Mistake("wrong-formula", ("equation",), always=True),
    Mistake("sides-swapped", ("word-equation",), always=True),
    Mistake("reactivity-reversed", ("products",)),
    Mistake("wrong-salt", ("products",)),
    Mistake("hydrogen-for-water", ("products",)),
    Mistake("missing-product", ("products",)),
    Mistake("wrong-precipitate", ("products",)),
    Mistake("electrodes-swapped", ("products",)),
    Mistake("metal-from-solution", ("products",)),
    Mistake("liquid-for-dissolved", ("states",)),
    Mistake("spectators-left-in", ("ionic-equation",), always=True),
    Mistake("electrons-wrong-side", ("half-equation",), always=True),
    Mistake("ion-charge-ignored", ("oxidation-number",)),
    Mistake("oxidation-sign", ("oxidation-number",)),
    Mistake("not-for-each-atom", ("oxidation-number",)),
    Mistake("oxidised-for-reduced", ("oxidation-number", "oxygen-transfer")),
)
