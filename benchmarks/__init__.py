"""Speed, as ratios measured in one run. `make bench ONLY=engine` runs one part."""
