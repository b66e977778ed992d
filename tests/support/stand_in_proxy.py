"""Run by `Offline` in a new network namespace: `stand_in_proxy.py LOG IP_PROGRAM`.

It prints its port, writes each request's first line to LOG, forwards nothing, and ends with its input.
"""

import socketserver
import subprocess
import sys
import threading
from pathlib import Path


class Noting(socketserver.StreamRequestHandler):
    def handle(self):
        request = self.rfile.readline(500).decode("ascii", "replace").strip()
        with Path(sys.argv[1]).open("a", encoding="utf-8") as log:
            print(request or "a connection", file=log)


if __name__ == "__main__":
    subprocess.run([sys.argv[2], "link", "set", "lo", "up"], check=True)
    proxy = socketserver.ThreadingTCPServer(("127.0.0.1", 0), Noting)
    proxy.daemon_threads = True
    threading.Thread(target=proxy.serve_forever, daemon=True).start()
    print(proxy.server_address[1], flush=True)
    sys.stdin.read()
