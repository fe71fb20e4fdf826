"""The JSON form of each result. `--json` and the server both use these, and nothing else."""
