"""Ways to send a tool call. Each builds its bytes first, and times only the write and the blocking read."""

import fcntl
import json
import socket
import subprocess
from pathlib import Path
from time import perf_counter
from typing import NamedTuple

LEGACY_VERSION = "2025-06-18"
MODERN_VERSION = "2026-07-28"
CLIENT_INFO = {"name": "benchmark", "version": "1"}


class WrongAnswer(Exception):
    pass


class Reply(NamedTuple):
    seconds: float
    body: bytes


def message(method, params=None, **members):
    return json.dumps({"jsonrpc": "2.0", "method": method, "params": params or {}, **members}).encode() + b"\n"


def rpc_result(body):
    reply = json.loads(body or "{}")
    if "result" not in reply or reply["result"].get("isError"):
        raise WrongAnswer(body[:300].decode(errors="replace") or "the server exited")
    return reply["result"]


def mcp_documents(body):
    return [json.loads(block["text"]) for block in rpc_result(body)["content"]]


class Child:
    def __init__(self, command, environment, folder):
        self.process = subprocess.Popen(command, env=environment, cwd=folder, bufsize=1 << 18, stdin=subprocess.PIPE,
                                        stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.stdin.close()
        try:
            self.process.wait(5)
        except subprocess.TimeoutExpired:
            self.process.kill()
            self.process.wait()
        self.process.stdout.close()

    def megabytes(self, field):
        """VmRSS is what is resident now, and VmHWM its peak."""
        lines = Path(f"/proc/{self.process.pid}/status").read_text().splitlines()
        return next(int(line.split()[1]) for line in lines if line.startswith(field)) * 1024 / 1e6


class Stdio(Child):
    documents = staticmethod(mcp_documents)

    def __init__(self, command, environment, folder):
        hello = message("initialize",
                        {"protocolVersion": LEGACY_VERSION, "capabilities": {}, "clientInfo": CLIENT_INFO}, id=0)
        listing = message("notifications/initialized") + message("tools/list", id=1)
        self.last_id = 1
        start = perf_counter()
        super().__init__(command, environment, folder)
        # So that no server waits for this reader in the middle of a reply.
        fcntl.fcntl(self.process.stdout, fcntl.F_SETPIPE_SZ, 1 << 20)
        self.exchange(hello)
        tools = self.exchange(listing)
        self.startup_seconds = perf_counter() - start
        self.tools = [tool["name"] for tool in rpc_result(tools.body)["tools"]]

    def exchange(self, request):
        write, read = self.process.stdin.raw.write, self.process.stdout.readline
        start = perf_counter()
        write(request)
        body = read()
        return Reply(perf_counter() - start, body)

    def call(self, tool, arguments):
        self.last_id += 1
        return self.exchange(message("tools/call", {"name": tool, "arguments": arguments}, id=self.last_id))


class HttpApi:
    """POST /api/tools/NAME on one connection."""

    def __init__(self, port, token):
        self.socket = socket.create_connection(("127.0.0.1", port))
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.reader = self.socket.makefile("rb", 1 << 18)
        self.headers = {"Host": f"127.0.0.1:{port}", "Authorization": f"Bearer {token}",
                        "Content-Type": "application/json", "Accept": "application/json, text/event-stream"}

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.reader.close()
        self.socket.close()

    @staticmethod
    def documents(body):
        return [json.loads(body)]

    def post(self, path, body, headers=()):
        fields = {**self.headers, **dict(headers), "Content-Length": len(body)}
        head = "".join(f"{name}: {value}\r\n" for name, value in fields.items())
        request = f"POST {path} HTTP/1.1\r\n{head}\r\n".encode() + body
        length = 0
        start = perf_counter()
        self.socket.sendall(request)
        while len(line := self.reader.readline()) > 2:
            if line[:15].lower() == b"content-length:":
                length = int(line[15:])
        reply = self.reader.read(length)
        return Reply(perf_counter() - start, reply)

    def call(self, tool, arguments):
        return self.post(f"/api/tools/{tool}", json.dumps(arguments).encode())


class HttpMcp(HttpApi):
    documents = staticmethod(mcp_documents)

    def call(self, tool, arguments):
        meta = {"protocolVersion": MODERN_VERSION, "clientCapabilities": {}, "clientInfo": CLIENT_INFO}
        params = {"name": tool, "arguments": arguments,
                  "_meta": {f"io.modelcontextprotocol/{name}": value for name, value in meta.items()}}
        return self.post("/mcp", message("tools/call", params, id=1),
                         {"MCP-Protocol-Version": MODERN_VERSION, "Mcp-Method": "tools/call", "Mcp-Name": tool})


class CommandLine:
    """A new process for each call."""

    documents = staticmethod(HttpApi.documents)

    def __init__(self, command, environment):
        self.command, self.environment = command, environment

    def call(self, tool, arguments):
        command = [*self.command, "call", tool, json.dumps(arguments)]
        start = perf_counter()
        body = subprocess.run(command, env=self.environment, stdout=subprocess.PIPE, check=False).stdout
        return Reply(perf_counter() - start, body)
