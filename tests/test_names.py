import ast
from collections import Counter
from pathlib import Path

import krypto


def test_each_public_class_has_a_name_of_its_own():
    sources = Path(krypto.__file__).parent.rglob("*.py")
    nodes = (node for path in sources for node in ast.parse(path.read_text("utf-8")).body)
    names = Counter(node.name for node in nodes if isinstance(node, ast.ClassDef))
    assert [name for name, uses in names.items() if uses > 1 and name[0] != "_"] == []
