"""What a hand can make, and how."""

from krypto.solver.distinct import solutions
from krypto.solver.reach import nearest, reachable
from krypto.solver.search import solve

__all__ = ["nearest", "reachable", "solutions", "solve"]
