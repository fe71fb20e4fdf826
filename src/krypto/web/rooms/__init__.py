"""Live rooms.

`room` is the state and `play` changes it; both are pure. `service` gives them a clock, makes each
change durable in `store`, and only then shows it to anyone through `views`.
"""
