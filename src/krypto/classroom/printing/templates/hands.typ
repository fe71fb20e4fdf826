#import "common.typ": *
#show: document-style

// Each pupil has their own number of cards, and their own size of print.
#for sheet in data.sheets {
  let size = size-for(sheet.large)
  let young = sheet.example != none
  let cards = sheet.hands.first().cards.len()
  let digits = calc.max(2, ..sheet.hands.map(hand => calc.max(..(..hand.cards, hand.target).map(str.len))))
  let across = if sheet.large or (cards + 1) * (digits + 1) > 21 { 1 } else { 2 }
  // Each step needs a line that a child can write on.
  let down = if sheet.large { if cards > 5 { 2 } else { 3 } } else if cards > 6 { 3 } else if young { 5 } else { 4 }
  let largest = if sheet.large { 42pt } else if young { 22pt } else { 16pt }
  let face = calc.min(largest, 440pt / across / (cards + 1.8) / (0.5 * digits + 0.75))

  let (card-wide, card-tall) = (face * (0.55 * digits + 0.5), face * 1.6)
  let card(number, ..style) = rect(
    width: card-wide,
    height: card-tall,
    inset: 0pt,
    radius: 3pt,
    stroke: 0.9pt,
    ..style,
    align(center + horizon, text(face, weight: "bold", number)),
  )

  // A number, a sign, a number and their result: empty, or filled in for the example.
  let side = if sheet.large { 17mm } else { 11mm }
  let frame(parts) = {
    let inside(at) = align(center + horizon, text(side * 0.55, parts.at(at, default: "")))
    let square-for(at) = rect(width: side * 1.1, height: side, inset: 0pt, stroke: 0.7pt, inside(at))
    let round = box(height: side, align(horizon, circle(radius: side * 0.4, inset: 0pt, stroke: 0.7pt, inside(1))))
    let equals = box(height: side, align(horizon, text(side * 0.6, "=")))
    stack(dir: ltr, spacing: side * 0.14, square-for(0), round, square-for(2), equals, square-for(3))
  }

  // Everything is placed outright: nested grids take several times as long to lay out.
  let puzzle(number, hand) = block(width: 100%, height: 100%, inset: 7pt, radius: 5pt, stroke: 0.5pt, {
    let worked = hand.at("steps", default: none)
    let across(slot) = 1.7em + slot * (card-wide + 3pt)
    if worked == none { place(dy: card-tall / 2 - 0.35em, [#number.]) }
    for (slot, each) in hand.cards.enumerate() { place(dx: across(slot), card(each)) }
    place(dx: across(cards), dy: card-tall / 2 - face * 0.4, text(face, "→"))
    place(dx: across(cards) + face * 1.2, card(text(fill: white, hand.target), fill: black))

    let (steps, qr-side) = (calc.max(1, cards - 1), 18mm)
    let length = if hand.qr == none { 100% } else { 100% - qr-side - 8pt }
    for step in range(steps) {
      if young {
        let parts = if worked == none { () } else { worked.at(step) }
        place(dx: 1em, dy: card-tall + side * (0.2 + 1.12 * step), frame(parts))
      } else {
        let down = card-tall + (100% - card-tall - size) * ((step + 1) / steps)
        place(dy: down, line(length: length, stroke: (thickness: 0.5pt, dash: "dotted")))
      }
    }
    if hand.qr != none {
      let code = image(bytes(hand.qr), width: qr-side, alt: "A QR code that opens this hand")
      place(bottom + right, dy: -size, code)
    }
    let corner = if worked == none { text(7pt, font: "DejaVu Sans Mono", hand.id) } else [*Example*]
    place(bottom + right, dy: 3pt, corner)
  })

  let numbered = sheet.hands.enumerate(start: 1)
  set text(size)
  set page(footer: footer(if sheet.name == "" { sheet.label }))
  for hands in (if young { ((0, sheet.example), ..numbered) } else { numbered }).chunks(across * down) {
    pagebreak(weak: true)
    masthead(sheet.name, sheet.instructions)
    block(height: 1fr, grid(
      columns: (1fr,) * across,
      rows: (1fr,) * calc.max(if young { down } else { calc.min(3, down) }, calc.ceil(hands.len() / across)),
      gutter: 7pt,
      ..hands.map(each => puzzle(..each)),
    ))
  }
}
