"""Reading a teacher's files, however they were saved. One reader serves rosters and answers."""
