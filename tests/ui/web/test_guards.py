"""What the server refuses, and that refusing leaves the night as it was."""

import json
import socket
from contextlib import ExitStack
from random import Random

import pytest

from dealer.ui.broadcast import Broadcast
from dealer.ui.web import guards
from tests.support import Table
from tests.ui.web.shared_night import PATIENCE, Device

QUESTIONS = ("sit", "tap", "rebuy", "money", "games", "rules", "rankings")


@pytest.fixture
def table():
    table = Table("five-card-draw", "Annabel,Bob,Cy").say("")
    broadcast, table.news = Broadcast(table.session, "127.0.0.1", 0), []
    broadcast.tell_with(table.news.append)
    broadcast.open(shares=True)
    table.links = broadcast.links
    table.phone = Device(table.links["join"], "Annabel")
    yield table
    broadcast.close()
    assert not [news for news in table.news if news.kind == "warning"]


def connect(table):
    host, port = table.phone.host.split(":")
    return socket.create_connection((host, int(port)), PATIENCE)


def is_closed(connection):
    try:
        while connection.recv(1 << 16):
            pass
    except ConnectionResetError:
        pass
    return True


def stream(table, device):
    connection = connect(table)
    head = f"Host: {device.host}\r\nCookie: {device.cookie}"
    connection.sendall(f"GET /{device.role}/events HTTP/1.1\r\n{head}\r\n\r\n".encode())
    assert connection.recv(15) == b"HTTP/1.1 200 OK"
    return connection


@pytest.mark.parametrize(
    "path",
    ["/", "/j/", "/j/wrong", "/s/wrong", "/phone/events", "/screen/events", "/pages/../routes.py"],
)
def test_without_the_secret_nothing_is_served(table, path):
    response = table.phone.request("GET", path, Cookie="")
    assert response.status in (401, 404)
    assert "Annabel" not in response.text
    assert not response.getheader("Set-Cookie")


@pytest.mark.parametrize("what", QUESTIONS)
def test_only_a_phones_own_token_can_post(table, what):
    screen, (name, token) = Device(table.links["screen"]), table.phone.cookie.split("=")
    of_screen = screen.cookie.split("=")[1]
    forged = f"{'0' * 24}.{token.split('.')[1]}"
    for cookie in ("", screen.cookie, f"{name}={of_screen}", f"{name}={forged}", f"{name}=é"):
        assert table.phone.post(what, {"text": "Bob"}, Cookie=cookie).status == 401


def test_the_screen_is_given_no_way_to_join(table):
    screen, (secret, own) = Device(table.links["screen"]), table.links.values()
    snapshot = screen.look()
    assert snapshot["code"] is None
    assert own.rpartition("/")[2] not in json.dumps(snapshot)
    assert screen.request("GET", f"/j/{secret.rpartition('/')[2]}").status == 404


@pytest.mark.parametrize(
    ("host", "status"),
    [
        ("localhost:1", 200),
        ("[::1]:1", 200),
        ("example.com", 403),
        ("127.0.0.1.example.com", 403),
        ("localhost.example.com:1", 403),
        ("127.0.0.1@example.com", 403),
    ],
)
def test_the_host_is_a_number_or_localhost(table, host, status):
    assert table.phone.request("GET", "/pages/dom.js", Host=host).status == status


@pytest.mark.parametrize("origin", ["", "null", "http://example.com", "http://127.0.0.1:1"])
def test_a_write_comes_from_the_page_itself(table, origin):
    body = {"revision": table.view.revision, "tap": {"control": "fold:"}}
    assert table.phone.post("tap", body, Origin=origin).status == 403
    assert table.prompt.player == "Annabel"
    assert table.phone.post("tap", body).status == 200


def test_there_is_no_cors_and_a_strict_policy(table):
    asked = table.phone.request("OPTIONS", "/phone/tap", Origin="http://example.com")
    page = table.phone.request("GET", "/pages/phone.html")
    assert asked.status == 405
    for response in (asked, page):
        assert not [name for name, _ in response.getheaders() if "access-control" in name.lower()]
        policy = response.getheader("Content-Security-Policy")
        assert policy.startswith("default-src 'none'")
        assert "unsafe" not in policy


def test_a_large_body_is_refused_with_or_without_its_length(table):
    assert table.phone.post("sit", {"text": "x" * guards.MOST_BODY}).status == 413
    assert table.phone.request("POST", "/phone/sit", iter([b" " * 3000] * 2)).status == 413


def test_a_line_is_never_run(table):
    for body in ({"line": "/chop"}, {"revision": table.view.revision, "tap": "/chop"}, "/chop"):
        assert table.phone.post("tap", body).status == 400
    assert table.pot == 3


@pytest.mark.parametrize("what", QUESTIONS)
def test_nonsense_is_refused_and_is_no_fault(table, what):
    chance, before = Random(what), table.view
    values = [None, -1, 10**30, 1e400, "", "\ud800", "\0", "../x", "=", "9" * 40, [], [[""]], {}]
    fields = ["control", "step", "amount", "cards", "players", "text", "twists", "colours"]
    bodies = [b"\xff", b"[" * 4000]
    for _ in range(30):
        some = {name: chance.choice(values) for name in chance.sample(fields, 1)}
        tapped = {"revision": before.revision, "tap": {"control": "raise:"} | some}
        bodies.append(json.dumps(chance.choice([tapped, {"text": chance.choice(values)}])))
    assert max(table.phone.request("POST", f"/phone/{what}", each).status for each in bodies) < 500
    assert table.view == before


def test_a_rate_allows_a_burst_and_then_so_many_a_second():
    now = [0.0]
    rate = guards.Rate(3, 2, lambda: now[0])

    def taken(sender):
        for count in range(10):
            try:
                rate.check(sender)
            except guards.Turned:
                return count
        return None

    assert (taken("a"), taken("a"), taken("b")) == (3, 0, 3)
    now[0] += 1
    assert taken("a") == 2


def test_a_phone_that_floods_is_slowed_and_the_others_are_not(table):
    assert any(table.phone.post("rankings", {}).status == 429 for _ in range(400))
    assert Device(table.links["join"], "Bob").look()["you"]["name"] == "Bob"


@pytest.mark.parametrize("limit", ["MOST_CONNECTIONS", "MOST_CONNECTIONS_EACH"])
def test_connections_past_the_limit_are_closed(table, monkeypatch, limit):
    with ExitStack() as held:
        devices = [Device(table.links["join"]) for _ in range(3)]
        for device in devices:
            held.enter_context(stream(table, device))
        monkeypatch.setattr(guards, limit, 3)
        with pytest.raises(ConnectionError):
            table.phone.look()


def test_a_devices_oldest_stream_gives_way(table):
    with ExitStack() as held:
        first, *_ = [held.enter_context(stream(table, table.phone)) for _ in range(4)]
        assert is_closed(first)


@pytest.mark.parametrize(
    "sent", [b"", b"GET /pages/dom.js HTTP/1.1\r\nHo", b"\x16\x03\x01\r\n\r\n"]
)
def test_a_client_that_stalls_is_dropped_without_a_word(table, monkeypatch, capfd, sent):
    monkeypatch.setattr(guards, "PATIENCE", 0.05)
    with connect(table) as connection:
        connection.sendall(sent)
        assert is_closed(connection)
    assert capfd.readouterr() == ("", "")


def test_a_client_that_never_reads_holds_nobody_up(table):
    with stream(table, Device(table.links["screen"])):
        for _ in range(300):
            table.say("/rebuy Bob 1")
        assert table.phone.look()["table"]["seats"][1]["stack"] == "399"
