"""Live rooms. Their rules are in `krypto.game.rooms`.

`live` gives a room a clock, makes each change durable in `store`, and only then shows it to anyone.
"""
