#import "common.typ": *
#show: paper

#let blank(width) = box(width: width, height: 1em, stroke: (bottom: 0.5pt))
#let card(face) = box(stroke: 0.6pt, radius: 2pt, height: 7.5mm, inset: (x: 2mm), baseline: 2.5mm, align(horizon, strong(face)))
#let numbered(number, ..cells, columns: (1fr,)) = block(
  breakable: false,
  below: 4.5mm,
  grid(columns: (8mm, ..columns), column-gutter: (0mm, 4mm), strong[#number.], ..cells),
)

#let labelled(word, height, stroke) = rect(width: 100%, height: height, stroke: stroke, inset: 1mm, text(7pt, fill: faint, shown(word)))

#let with-blanks(sides) = {
  let term(formula) = box[#box(width: 8mm, height: 8mm, baseline: 2.5mm, stroke: 0.5pt) #shown(formula)]
  par(text(13pt, sides.map(side => side.map(term).join([ #h(1mm) + #h(1mm) ])).join([ #h(1mm) → #h(1mm) ])))
}

#let asked(question) = {
  set par(spacing: 0.75em)
  par(shown(question.prompt))
  if question.columns.len() > 0 {
    par(question.columns.map(((label, cards)) => {
      if label != "" { box(height: 7.5mm, baseline: 2.5mm, inset: (right: 2mm), align(horizon, strong(label))) }
      cards.map(card).join(" ")
    }).join(h(8mm)))
  }
  if question.given.len() > 0 { par(question.given.map(line => box(shown(line))).join(h(4mm, weak: true))) }
  if question.choices.len() > 0 { par(question.choices.map(choice => box(shown(choice))).join(h(6mm, weak: true))) }
}

#for sheet in data.sheets {
  page(footer: footer(sheet.footer))[
    #text(16pt, strong(shown(sheet.title)))

    #shown(data.words.class) #blank(24mm) #h(3mm) #shown(data.words.name) #blank(1fr) #h(3mm)
    #shown(data.words.score) #blank(11mm) / #sheet.out-of
    #v(3mm)
    #for (number, question) in sheet.questions.enumerate(start: 1) {
      let answer = labelled(data.words.answer, 11mm, 0.5pt)
      if question.skeleton.len() > 0 {
        numbered(number, asked(question) + with-blanks(question.skeleton))
      } else if question.long-answer {
        numbered(number, asked(question) + answer)
      } else if question.steps > 0 {
        let working = labelled(data.words.working, 8mm + 7mm * question.steps, (thickness: 0.4pt, dash: "dotted"))
        numbered(number, asked(question) + block(above: 2mm, grid(columns: (1fr, 50mm), column-gutter: 4mm, align: bottom, working, answer)))
      } else {
        numbered(number, asked(question), answer, columns: (1fr, 50mm))
      }
    }
  ]
}

#for sheet in data.sheets {
  page(footer: footer(sheet.footer))[
    #text(16pt, strong(shown(sheet.key-title)))

    #for (number, question) in sheet.questions.enumerate(start: 1) {
      numbered(number, [#strong(shown(question.solution)) \ #question.explanation.map(shown).join(linebreak())])
    }
  ]
}
