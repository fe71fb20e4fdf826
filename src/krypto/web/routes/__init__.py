"""The JSON API: a thin adapter over `krypto.api`."""
