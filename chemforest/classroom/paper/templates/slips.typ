#import "common.typ": *
#show: paper
#set page(margin: (x: 14mm, y: 12mm))
#set text(9.5pt)

// Drawn, since few fonts have these. In Japan a ring means right, and a tick can mean wrong.
#let pen = (thickness: 1pt, cap: "round")
#let mark(right) = box(width: 3mm, height: 3mm, baseline: 0.4mm, {
  if not right {
    place(line(end: (3mm, 3mm), stroke: pen))
    place(line(start: (0mm, 3mm), end: (3mm, 0mm), stroke: pen))
  } else if data.lang == "ja" {
    circle(radius: 1.6mm, stroke: pen)
  } else {
    place(curve(stroke: pen, curve.move((0mm, 1.7mm)), curve.line((1mm, 3mm)), curve.line((3mm, 0mm))))
  }
})

#let heading-cell(word) = text(8pt, fill: faint, shown(word))

#let slip(each) = {
  grid(
    columns: (1fr, auto, auto), column-gutter: 6mm, align: bottom,
    text(13pt, strong(shown(each.pupil))), shown(each.title), text(13pt, strong(each.score)),
  )
  v(-1mm)
  table(
    columns: (7mm, 1fr, 6mm, 36mm, 36mm),
    inset: (x: 1mm, y: 1.4mm),
    stroke: (x: none, y: 0.3pt + luma(170)),
    table.header([], [], [], heading-cell(data.words.yours), heading-cell(data.words.answer)),
    ..each.answers.map(answer => (
      [#answer.number.],
      [#shown(answer.asked) #text(8pt, fill: faint, shown(answer.given))],
      mark(answer.right),
      shown(answer.answer),
      strong(shown(answer.solution)),
    )).flatten(),
  )
  block(above: 2.5mm, width: 100%, fill: luma(240), inset: 2.5mm, radius: 1.5mm, grid(
    columns: (auto, 1fr), column-gutter: 4mm,
    strong(shown(data.words.practise)), each.advice.map(shown).join(linebreak()),
  ))
}

#for each in data.slips {
  let whole = block(width: 182mm, inset: (y: 5mm), stroke: (bottom: (thickness: 0.4pt, dash: "dashed")), slip(each))
  // A slip stays in one piece, unless it is longer than a page.
  context block(breakable: measure(whole).height > 270mm, spacing: 0mm, whole)
}
