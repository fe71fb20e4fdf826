"""Everything that a user can ask: one plain function each, from a request to a result.

The commands call these functions directly. The pages reach them by address, through `operation`.
"""
