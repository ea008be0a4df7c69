"""A night shared on loopback, by the real command in a process of its own."""

import http.client
import json
import queue
import subprocess
import sys
import threading
from urllib.parse import urlsplit

PATIENCE = 30


class SharedNight:
    command = (sys.executable, "-m", "dealer")

    def __init__(self, *arguments, share=("--share", "--host", "127.0.0.1", "--port", "0")):
        self.process = subprocess.Popen(
            [*self.command, "play", "--json", *map(str, (*share, *arguments))],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
        )
        self._objects = queue.Queue()
        threading.Thread(target=self._read, daemon=True).start()
        self.links = self.next().get("share")

    def _read(self):
        for line in self.process.stdout:
            self._objects.put(json.loads(line))
        self._objects.put(None)

    def next(self):
        self.now = self._objects.get(timeout=PATIENCE)
        assert self.now, self.process.stderr.read()
        return self.now

    def write(self, text):
        self.process.stdin.write(text)
        self.process.stdin.flush()

    def attempt(self, line):
        self.write(f"{line}\n")
        return self.next()

    def say(self, *lines):
        for line in lines:
            assert not self.attempt(line)["error"], f"{line!r}: {self.now['error']}"
        return self.now

    def kill(self):
        self.process.kill()
        self.process.wait()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()


class Device:
    """What a page does, with no browser."""

    def __init__(self, link, name=None):
        address = urlsplit(link)
        self.host, self.role = address.netloc, "phone" if address.path[1] == "j" else "screen"
        self.cookie = ""
        self.cookie = self.request("GET", address.path).getheader("Set-Cookie", "").split(";")[0]
        if name:
            assert self.post("sit", {"text": name}).status == 200

    def start(self, method, path, body=None, **headers):
        connection = http.client.HTTPConnection(self.host, timeout=PATIENCE)
        usual = {"Cookie": self.cookie} | ({"Origin": f"http://{self.host}"} if body else {})
        sent = {name: value for name, value in (usual | headers).items() if value}
        connection.request(method, path, body, sent)
        return connection, connection.getresponse()

    def request(self, method, path, body=None, **headers):
        connection, response = self.start(method, path, body, **headers)
        response.text = response.read().decode()
        connection.close()
        return response

    def post(self, what, body, **headers):
        return self.request("POST", f"/phone/{what}", json.dumps(body), **headers)

    def look(self):
        connection, response = self.start("GET", f"/{self.role}/events")
        assert response.status == 200
        line = response.readline()
        response.close()
        connection.close()
        return json.loads(line.removeprefix(b"data: "))

    def tap(self, control, seen=None, **answer):
        seen = seen or self.look()
        tap = {"control": control if ":" in control else f"{control}:", **answer}
        tap["step"] = seen["you"]["step"] if seen.get("you") else ""
        return self.post("tap", {"revision": seen.get("table", {}).get("revision", 0), "tap": tap})
