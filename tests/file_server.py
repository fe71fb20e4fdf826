"""A plain file server with the site under a sub-path, as a school's web host might have it."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

SUB_PATH = "/school/maths"


class FileServer:
    """`folder` may be changed, as by a new upload. `asked` lists each request's method and path."""

    def __init__(self, folder):
        self.folder, self.asked, self.headers = folder, [], {}
        self.before = lambda path: None
        """It is called first for each path, and may give a status to fail with."""
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), partial(_Handler, self))
        self._server.handle_error = lambda *_: None  # a browser may hang up
        self.url = f"http://127.0.0.1:{self._server.server_port}{SUB_PATH}"
        self.inert = f"{self.url}/offline.js"
        """An address of the site at which no script runs."""
        threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()

    def address(self, path):
        """The address here of a served page, such as /learn?lesson=one."""
        page, mark, query = path.partition("?")
        return f"{self.url}{page}{'.html' * (page != '/')}{mark}{query}"

    def stop(self):
        self._server.shutdown()
        self._server.server_close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, host, *arguments):
        self.host = host
        super().__init__(*arguments, directory=str(host.folder))

    def send_head(self):
        inside, self.path = self.path.startswith(SUB_PATH), self.path.removeprefix(SUB_PATH)
        if status := self.host.before(self.path) if inside else 404:
            return self.send_error(status)
        # Another `folder` is a new upload, even if its files were built first.
        del self.headers["If-Modified-Since"]
        return super().send_head()

    def end_headers(self):
        for name, value in self.host.headers.items():
            self.send_header(name, value)
        super().end_headers()

    def log_request(self, *_):
        self.host.asked.append(f"{self.command} {self.path}")

    def log_message(self, *_):
        pass
