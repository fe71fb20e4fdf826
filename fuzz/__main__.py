"""`python -m fuzz SECONDS [NAME...]` runs each fuzzer for that long, and stops at a fault."""

import sys
from importlib import import_module

FUZZERS = ["referee", "text", "flags", "files", "homework", "requests", "browser"]

seconds, *names = sys.argv[1:]
for name in names or FUZZERS:
    import_module(f"fuzz.{name}").main(float(seconds))
