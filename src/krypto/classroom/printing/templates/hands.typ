#import "common.typ": *
#show: document-style

#let all = data.sheets.map(sheet => sheet.hands).flatten()
#let cards = all.first().cards.len()
#let digits = calc.max(2, ..all.map(hand => calc.max(..(..hand.cards, hand.target).map(str.len))))
#let across = if data.large or (cards + 1) * (digits + 1) > 21 { 1 } else { 2 }
#let down = if data.large or cards > 6 { 3 } else { 4 }
#let face = calc.min(size * 1.35, 440pt / across / (cards + 1.8) / (0.5 * digits + 0.75))

#let card(number, ..style) = box(
  width: face * (0.5 * digits + 0.6),
  height: face * 1.9,
  radius: 3pt,
  stroke: 0.9pt,
  ..style,
  align(center + horizon, text(face, weight: "bold", number)),
)

#let puzzle(number, hand) = block(width: 100%, height: 100%, inset: 7pt, radius: 5pt, stroke: 0.5pt, {
  let rules = range(calc.max(1, cards - 1))
  grid(
    rows: (auto, 1fr, auto),
    row-gutter: 3pt,
    grid(
      columns: (1.5em, auto, auto, auto),
      align: horizon,
      column-gutter: 3pt,
      [#number.],
      stack(dir: ltr, spacing: 3pt, ..hand.cards.map(card)),
      text(face, "→"),
      card(text(fill: white, hand.target), fill: black),
    ),
    grid(
      columns: (1fr, auto),
      rows: 100%,
      align: bottom,
      grid(
        columns: 100%,
        rows: rules.map(_ => 1fr),
        stroke: (bottom: (thickness: 0.5pt, dash: "dotted")),
        ..rules.map(_ => []),
      ),
      if hand.qr != none {
        pad(left: 8pt, image(bytes(hand.qr), width: 18mm, alt: "A QR code that opens this hand"))
      },
    ),
    align(right, text(size * 0.62, font: "DejaVu Sans Mono", hand.id)),
  )
})

#for sheet in data.sheets {
  for hands in sheet.hands.enumerate(start: 1).chunks(across * down) {
    pagebreak(weak: true)
    masthead(sheet.name)
    block(height: 1fr, grid(
      columns: (1fr,) * across,
      rows: (1fr,) * calc.max(3, calc.ceil(hands.len() / across)),
      gutter: 7pt,
      ..hands.map(numbered => puzzle(..numbered)),
    ))
  }
}
