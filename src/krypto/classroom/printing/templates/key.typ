#import "common.typ": *
#show: document-style
#set text(size: size * 0.9)
#set page(numbering: "1")

#heading(data.title + ": key")
#data.instructions.join(linebreak())

#for sheet in data.sheets {
  block(breakable: sheet.rows.len() > 16, above: 1.4em, {
    if sheet.name != "" { heading(level: 2, sheet.name) }
    table(
      columns: if data.headings.len() == 5 { (auto, 2fr, 3fr, auto, auto) } else { data.headings.len() },
      stroke: (x: none, y: 0.4pt),
      inset: (x: 6pt, y: 4pt),
      table.header(..data.headings.map(strong)),
      ..sheet.rows.flatten(),
    )
  })
}
