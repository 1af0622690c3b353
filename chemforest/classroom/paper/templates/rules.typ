#import "common.typ": *
#show: paper
#set page(footer: footer(data.footer))
#set text(if data.lang == "ja" { 9.5pt } else { 11pt })
#set par(spacing: 0.9em, leading: if data.lang == "ja" { 0.75em } else { 0.55em })

#let cards(symbols, dark: false) = stack(dir: ltr, spacing: 0.8mm, ..symbols.map(symbol => rect(
  width: 6.5mm, height: 8.5mm, radius: 1mm, inset: 0pt, stroke: if dark { 1.8pt } else { 0.5pt },
  align(center + horizon, text(11pt, strong(symbol))),
)))

#let example = grid(
  columns: (auto,) + (1fr,) * 5,
  align: center + horizon,
  row-gutter: 2mm,
  shown(data.words.dark), ..(("O", "O"), (), ("C", "O", "O"), ("H",), ()).map(cards.with(dark: true)),
  // Each chip leans towards its holder. The middle one is left for the reader to judge.
  [], ..(-1, 1, 0, 0, 0).enumerate(start: 1).map(((number, lean)) =>
    pad(y: 2.5mm, move(dy: lean * 3.5mm, picture("food-" + str(number), 8mm)))),
  shown(data.words.light), ..((), ("H", "H", "O"), ("C", "O"), (), ("N", "H")).map(cards),
)

#text(19pt, strong(shown(data.words.rules-title)))

#text(1.1em, shown(data.words.goal))

#rect(width: 100%, radius: 3mm, stroke: 0.5pt + faint, inset: 3mm)[#example #text(0.9em, shown(data.words.example))]

#for (number, (key, (head, rule))) in data.rules.pairs().enumerate(start: 1) {
  block(above: 1.3em, below: 0.6em, text(1.15em, strong[#number. #shown(head)]))
  par(shown(rule))
  if key == "ants" {
    grid(columns: (auto, auto, 1fr), align: horizon, column-gutter: 3mm, row-gutter: 1.6mm,
      ..data.ants.pairs().map(((ant, (name, use))) => (picture("ant-" + ant, 10mm), strong(shown(name)), shown(use))).flatten())
  }
}
