"""The teacher's paperwork: files in, files out."""
