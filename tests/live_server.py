"""The real `krypto serve`, in a process of its own."""

import re
import subprocess
import sys


class LiveServer:
    def __init__(self, *flags, port=0):
        self.flags = [str(flag) for flag in flags]
        self.port = port
        self.start()

    def start(self):
        """Starts it, on the same port as before if it has run already."""
        command = ["-m", "krypto", "serve", "--no-browser", "--port", str(self.port), *self.flags]
        self.process = subprocess.Popen(
            [sys.executable, *command], stdout=subprocess.PIPE, text=True
        )
        self.url, self.port = re.search(
            r"(http://\S+:(\d+))", self.process.stdout.readline()
        ).groups()

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()
