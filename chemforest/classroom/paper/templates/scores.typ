#import "common.typ": *
#show: paper
#set page(footer: footer(data.footer))

#let word(key) = shown(data.words.at(key))
#let blank(key) = [#word(key) #box(width: 1fr, stroke: (bottom: 0.5pt))]

#let game(number) = {
  v(1fr)
  table(
    columns: (25mm,) + (1fr,) * 5,
    rows: (9mm, 16mm, 16mm, 10mm),
    align: center + horizon,
    stroke: 0.5pt,
    inset: 1mm,
    strong[#word("game") #number],
    ..range(1, 6).map(column => grid(columns: 2, gutter: 2mm, picture("food-" + str(column), 6mm), [#column])),
    ..("dark", "light").map(side => (word(side),) + ([],) * 5).flatten(),
    word("chip-to"), ..(text(9pt, fill: faint)[#word("dark") / #word("light")],) * 5,
  )
  v(2mm)
  grid(columns: (1fr, 2fr), gutter: 6mm, blank("winner"), blank("new-substance"))
}

#text(19pt, strong(word("scores-title")))

#word("scores-how")
#v(4mm)
#grid(columns: (1fr, 2fr, 2fr), gutter: 6mm, blank("set"), blank("who-dark"), blank("who-light"))
#for number in (1, 2, 3) { game(number) }
#v(4mm)
