"""The static site's adapter over `krypto.api`. It runs under Pyodide, in the browser's worker."""
