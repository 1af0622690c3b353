// What every page shares. All text arrives as JSON, in runs that typesetting.py makes.
#let data = json(bytes(sys.inputs.data))
#let faint = luma(95)

#let shown(runs) = for (kind, piece) in runs {
  if kind == "sub" { sub(typographic: false, size: 0.7em, piece) }
  else if kind == "super" { super(typographic: false, size: 0.7em, piece) }
  else { piece }
}

#let paper(body) = {
  // PDF/A asks for a date. A fixed one lets the same seed give the same file.
  set document(title: "chemforest", date: datetime(year: 2000, month: 1, day: 1))
  set text(font: data.fonts, lang: data.lang, size: 11pt, ligatures: false)
  set page(paper: "a4", margin: (x: 17mm, top: 15mm, bottom: 17mm))
  body
}

#let footer(runs) = align(center, text(8pt, fill: faint, shown(runs)))

// As on the screen: a ball of the element's colour, which is light enough to copy in black and white.
#let atom(symbol, colour, size) = circle(radius: size / 2, inset: 0pt, fill: rgb(colour), stroke: size / 45,
  align(center + horizon, text(size * 0.58, strong(symbol))))

#let picture(name, size) = image(bytes(data.pictures.at(name)), width: size, height: size)
