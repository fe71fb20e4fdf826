#import "common.typ": *
#show: document-style

// Each pupil has their own number of cards, and their own size of print.
#for sheet in data.sheets {
  let size = size-for(sheet.large)
  let all = sheet.hands
  let cards = all.first().cards.len()
  let digits = calc.max(2, ..all.map(hand => calc.max(..(..hand.cards, hand.target).map(str.len))))
  let across = if sheet.large or (cards + 1) * (digits + 1) > 21 { 1 } else { 2 }
  // Each step needs a line that a child can write on.
  let down = if sheet.large { if cards > 5 { 2 } else { 3 } } else if cards > 6 { 3 } else { 4 }
  let face = calc.min(size * 1.35, 440pt / across / (cards + 1.8) / (0.5 * digits + 0.75))

  let (card-wide, card-tall) = (face * (0.5 * digits + 0.6), face * 1.9)
  let card(number, ..style) = rect(
    width: card-wide,
    height: card-tall,
    inset: 0pt,
    radius: 3pt,
    stroke: 0.9pt,
    ..style,
    align(center + horizon, text(face, weight: "bold", number)),
  )

  // Everything is placed outright: nested grids take several times as long to lay out.
  let puzzle(number, hand) = block(width: 100%, height: 100%, inset: 7pt, radius: 5pt, stroke: 0.5pt, {
    let across(slot) = 1.7em + slot * (card-wide + 3pt)
    place(dy: card-tall / 2 - 0.35em, [#number.])
    for (slot, each) in hand.cards.enumerate() { place(dx: across(slot), card(each)) }
    place(dx: across(cards), dy: card-tall / 2 - face * 0.4, text(face, "→"))
    place(dx: across(cards) + face * 1.2, card(text(fill: white, hand.target), fill: black))

    let (steps, qr-side) = (calc.max(1, cards - 1), 18mm)
    let length = if hand.qr == none { 100% } else { 100% - qr-side - 8pt }
    for step in range(1, steps + 1) {
      let down = card-tall + (100% - card-tall - size) * (step / steps)
      place(dy: down, line(length: length, stroke: (thickness: 0.5pt, dash: "dotted")))
    }
    if hand.qr != none {
      let code = image(bytes(hand.qr), width: qr-side, alt: "A QR code that opens this hand")
      place(bottom + right, dy: -size, code)
    }
    place(bottom + right, text(size * 0.62, font: "DejaVu Sans Mono", hand.id))
  })

  set text(size)
  set page(footer: if sheet.name == "" { align(right, text(9pt, sheet.label)) })
  for hands in sheet.hands.enumerate(start: 1).chunks(across * down) {
    pagebreak(weak: true)
    masthead(sheet.name, sheet.instructions)
    block(height: 1fr, grid(
      columns: (1fr,) * across,
      rows: (1fr,) * calc.max(calc.min(3, down), calc.ceil(hands.len() / across)),
      gutter: 7pt,
      ..hands.map(numbered => puzzle(..numbered)),
    ))
  }
}
