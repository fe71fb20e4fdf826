"""Where the build finds things."""

import shutil
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent
NODE_MODULES = ROOT / "node_modules"
NODE = shutil.which("node", path=Path(sys.executable).parent) or "node"
