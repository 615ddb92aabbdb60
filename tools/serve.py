"""Serves a folder to this computer alone: serve.py FOLDER PORT (0 picks a free port)"""

import sys
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer


class Handler(SimpleHTTPRequestHandler):
    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")  # so that a new build is never mixed with an old one
        super().end_headers()

    def log_message(self, format: str, *args: object) -> None:
        pass


def main(folder: str, port: str) -> None:
    try:
        server = ThreadingHTTPServer(("127.0.0.1", int(port)), partial(Handler, directory=folder))
    except OSError as error:
        sys.exit(f"play: cannot listen on port {port}: {error.strerror}. Choose another with --port N.")
    print(f"Open http://localhost:{server.server_port}/ to play. Ctrl-C stops.", file=sys.stderr, flush=True)
    try:
        server.serve_forever()
    except KeyboardInterrupt:
        pass


if __name__ == "__main__":
    main(*sys.argv[1:])
