// Black on white only, in a font that typst carries with it, so that every copy looks the same.

#let data = json(bytes(sys.inputs.data))
#let size = if data.large { 17pt } else { 11.5pt }

#let document-style(body) = {
  set document(title: data.title, date: none)
  set page(paper: if data.paper == "letter" { "us-letter" } else { "a4" }, margin: 14mm)
  set text(font: "Libertinus Serif", size: size, lang: "en", hyphenate: false)
  show heading.where(level: 1): set text(size: size * 1.7)
  body
}

// The top of each of a pupil's pages.
#let masthead(name) = {
  let blank(width) = box(width: width, stroke: (bottom: 0.6pt), height: 1em)
  grid(
    columns: (1fr, auto),
    align: bottom,
    column-gutter: 1.5em,
    heading(data.title),
    if name == "" [Name #blank(14em)] else { box(text(size * 1.3, name), inset: (bottom: 1pt)) },
  )
  v(-0.5em)
  line(length: 100%, stroke: 1.2pt)
  v(-0.3em)
  data.instructions.join(linebreak())
}
