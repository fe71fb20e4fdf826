import sys
from pathlib import Path

from site_builder.build import build

build(Path(sys.argv[1]))
print(f"The site is in {sys.argv[1]}. Any web host can serve that folder.")
