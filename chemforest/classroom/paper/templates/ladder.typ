#import "common.typ": *
#show: paper
#set page(footer: footer(data.footer))

#let role(each, with-readings) = {
  box({
    [#strong(shown(each.formula)) #text(0.88em, shown(each.name))]
    if with-readings and each.reading not in ((), each.name) { text(0.7em, fill: faint)[（#shown(each.reading)）] }
  })
  if each.note.len() > 0 [ #text(0.8em, fill: faint, shown(each.note))]
}

#let sheet(size, with-readings) = {
  text(17pt, strong(shown(data.title)))
  par(text(9.5pt)[#shown(data.deck) \ #shown(data.rule)])
  set text(size)
  table(
    columns: (auto, 1fr),
    align: (right, left),
    stroke: none,
    inset: (x: 0.6em, y: 0.42em),
    fill: (_, row) => if calc.even(row) { luma(238) },
    ..data.rungs.enumerate(start: 1).map(((number, roles)) => ([#number], roles.map(each => role(each, with-readings)).join(h(1.3em, weak: true)))).flatten(),
  )
}

// The largest type that fits one page, with readings if they can be of a size to read.
// A ladder too long even for the smallest runs on to further pages.
#layout(room => {
  let sizes = if data.rungs.flatten().len() > 400 { () } else { range(32, 11, step: -1).map(half => half * 0.5pt) }
  let styles = sizes.filter(size => size >= 10pt and data.lang == "ja").map(size => (size, true)) + sizes.map(size => (size, false))
  let fitting = styles.find(style => measure(block(width: room.width, sheet(..style))).height <= room.height)
  sheet(..if fitting == none { (8pt, false) } else { fitting })
})
