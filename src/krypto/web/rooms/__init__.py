"""Live rooms. Their rules are in `krypto.game.rooms`.

`service` finds a room, `turns` orders its changes, and `live` gives it a clock, makes each change
durable in `store`, and only then shows it to anyone.
"""
