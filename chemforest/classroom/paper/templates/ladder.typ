#import "common.typ": *
#show: paper
#set page(footer: footer(data.footer))

#let role(each) = {
  box({
    [#strong(shown(each.formula)) #text(0.88em, shown(each.name))]
    if each.reading not in ((), each.name) { text(0.7em, fill: faint)[（#shown(each.reading)）] }
  })
  if each.note.len() > 0 [ #text(0.8em, fill: faint, shown(each.note))]
}

#let sheet(size) = {
  text(17pt, strong(shown(data.title)))
  par(text(9.5pt)[#shown(data.deck) \ #shown(data.rule)])
  set text(size)
  table(
    columns: (auto, 1fr),
    align: (right, left),
    stroke: none,
    inset: (x: 0.6em, y: 0.42em),
    fill: (_, row) => if calc.even(row) { luma(238) },
    ..data.rungs.enumerate(start: 1).map(((number, roles)) => ([#number], roles.map(role).join(h(1.3em, weak: true)))).flatten(),
  )
}

// The largest type that fits one page. A ladder too long even for the smallest runs on to further pages.
#layout(room => {
  let sizes = if data.rungs.flatten().len() > 400 { () } else { range(32, 11, step: -1).map(half => half * 0.5pt) }
  let fitting = sizes.find(size => measure(block(width: room.width, sheet(size))).height <= room.height)
  sheet(if fitting == none { 8pt } else { fitting })
})
