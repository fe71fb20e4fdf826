"""What is asked of a room, and what is shown of it. Whoever holds the room gives it a clock."""
