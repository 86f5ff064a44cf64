"""Serves a folder to this machine alone."""

import argparse
import functools
import http.server
import sys

parser = argparse.ArgumentParser(prog="scripts/play --web", usage="%(prog)s [PORT]")
parser.add_argument("folder", help=argparse.SUPPRESS)
# A browser keeps scores by port, so the default is a fixed one.
parser.add_argument("port", type=int, nargs="?", default=8000, help="8000 unless given")
arguments = parser.parse_args()


class IsolatingHandler(http.server.SimpleHTTPRequestHandler):
    """These headers let the page draw on more than one core from its first visit."""

    def end_headers(self):
        self.send_header("Cross-Origin-Opener-Policy", "same-origin")
        self.send_header("Cross-Origin-Embedder-Policy", "require-corp")
        super().end_headers()


handler = functools.partial(IsolatingHandler, directory=arguments.folder)
try:
    with http.server.ThreadingHTTPServer(("127.0.0.1", arguments.port), handler) as server:
        print(f"Open http://127.0.0.1:{server.server_port}/ to play. Ctrl+C stops.", flush=True)
        server.serve_forever()
except (OSError, OverflowError) as error:
    sys.exit(f"Cannot use port {arguments.port}: {error}. Name another: scripts/play --web 8001")
except KeyboardInterrupt:
    pass
