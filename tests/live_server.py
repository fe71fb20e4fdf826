"""The real `krypto serve`, in a process of its own."""

import re
import subprocess
import sys
import tempfile


class LiveServer:
    def __init__(self, *flags, launcher=(), python=sys.executable):
        self.flags, self.launcher, self.python = flags, launcher, python
        self.data = tempfile.TemporaryDirectory()
        self.port = 0
        self.start()

    def start(self):
        """Starts it, on the same port as before if it has run already."""
        command = ["-m", "krypto", "serve", "--no-browser", "--port", str(self.port)]
        command += ["--data", self.data.name, *self.flags]
        self.process = subprocess.Popen(
            [*self.launcher, self.python, *command], stdout=subprocess.PIPE, text=True
        )
        self.url, self.port = re.search(
            r"(http://\S+:(\d+))", self.process.stdout.readline()
        ).groups()
        self.inert = f"{self.url}/api/choices"
        """An address of the site at which no script runs."""

    def address(self, path):
        return self.url + path

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.terminate()
        self.process.communicate()
        self.data.cleanup()
