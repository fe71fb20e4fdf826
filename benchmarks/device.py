"""`solving` again, under the Pyodide that the static site uses."""

import subprocess
from pathlib import Path

SCRIPT = """
import { loadPyodide } from "pyodide";
const python = await loadPyodide();
python.mountNodeFS("/krypto", ".");
python.runPython(`
import sys
sys.path[:0], sys.dont_write_bytecode = ["/krypto", "/krypto/src"], True
from benchmarks import solving
solving.main()`);
"""


def main() -> None:
    command = ["node", "--input-type=module", "--eval", SCRIPT]
    subprocess.run(command, cwd=Path(__file__).parents[1], check=True)
