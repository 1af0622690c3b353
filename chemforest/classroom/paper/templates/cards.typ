#import "common.typ": *
#show: paper

// An A4 sheet takes nine cards of 63 x 88 mm, or 36 of half that width and height.
#let (width, height) = (189mm / data.across, 264mm / data.across)
#let sizes = if data.small {
  (edge: 1.3mm, gap: 1.5mm, corner: 13pt, face: 15mm, name: 9pt, text: 7pt, badge: 2.5mm, picture: 14mm, frame: 2.4pt)
} else {
  (edge: 3mm, gap: 4mm, corner: 20pt, face: 36mm, name: 15pt, text: 9pt, badge: 3.6mm, picture: 32mm, frame: 4pt)
}
#set page(margin: (x: 10.5mm, top: 14mm, bottom: 16mm), footer: footer(data.footer))
#set par(leading: if data.lang == "ja" { 0.55em } else { 0.4em })

// A dark deck has a heavy frame and a solid badge, which need little ink and no colour.
#let badge(number, dark) = circle(radius: sizes.badge, inset: 0pt, stroke: 0.6pt, fill: if dark { black },
  align(center + horizon, text(sizes.badge * 1.25, fill: if dark { white } else { black }, strong(number))))

#let card(each) = {
  let dark = each.at("dark", default: false)
  let frame = if dark { sizes.frame } else if each.kind != "chip" { 0.5pt }
  box(width: width, height: height, inset: sizes.edge,
    rect(width: 100%, height: 100%, radius: sizes.edge * 1.3, stroke: frame, inset: sizes.edge * 1.1, {
      // The corner shows when cards overlap in a column.
      place(top + left, if "face" in each { text(sizes.corner, strong(each.face)) })
      place(top + right, badge(each.set, dark))
      place(bottom + right, text(sizes.text, fill: faint, shown(each.at("owner", default: ()))))
      align(center + horizon, pad(top: sizes.badge, stack(
        spacing: sizes.gap,
        if "picture" in each { picture(each.picture, sizes.picture) }
        else { atom(each.face, each.colour, sizes.face) },
        ..if each.at("reading", default: "") != "" { (text(sizes.text, each.reading), sizes.gap / 2) },
        text(sizes.name, strong(shown(each.name))),
        text(sizes.text, shown(each.at("text", default: ()))),
      )))
    }))
}

#for sheet in data.sheets {
  pagebreak(weak: true)
  grid(columns: (width,) * data.across, stroke: (thickness: 0.3pt, paint: luma(150), dash: "dashed"), ..sheet.map(card))
}
