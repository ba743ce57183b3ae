"""Only the right password logs in, however it is encoded and whichever way it comes."""

import unicodedata

import pytest

from harness import ADMIN, PASSWORD, run

COMPOSED = "contraseña mía"
DECOMPOSED = unicodedata.normalize("NFD", COMPOSED)


def reply_to(player, *lines):
    player.socket.sendall(b"".join(line + b"\r\n" for line in lines))
    return player.do()


def result_of(server, package, **fields):
    player = server.connect(packages=["Char.Login"])
    player.send_gmcp(package, fields)
    return player.expect_gmcp("Char.Login.Result")


@pytest.mark.parametrize("password, cause", [
    (b"\xe0\xe1\xe2\xe3\xe4\xe5\xe6\xe7\xe8", "UTF-8"),
    ("contraseña".encode("latin-1"), "UTF-8"),
    (b"12345678\x01", "control"),
    ("1234\u200b5678".encode(), "invisible"),
])
def test_a_password_that_would_lose_bytes_is_refused_with_the_cause(server, password, cause):
    ann = server.create("Ann")
    old = PASSWORD.encode()
    assert cause in reply_to(server.connect(), b"create Bob " + password)
    assert cause in reply_to(server.connect(), b"Bob", password)
    assert cause in reply_to(server.connect(), b"connect Ann " + password)
    assert cause in reply_to(server.connect(), b"Ann", password)
    assert cause in reply_to(ann, b"password " + old + b" " + password)
    assert cause in reply_to(ann, b"password", old, password, password)
    refusal = run(ADMIN, "--db", server.db, "account", "add", "Bob", encoding="latin-1",
                  input=password.decode("latin-1"))
    assert cause in refusal.stderr
    assert server.sql("SELECT name FROM accounts") == [("Ann",)]
    server.come_back("Ann")


def test_the_right_password_with_more_after_it_is_not_right(server):
    server.create("Ann")
    for extra in "\x01", "\u200b":
        assert "Welcome" not in server.connect().do(f"connect Ann {PASSWORD}{extra}")
        assert not result_of(server, "Char.Login.Credentials", account="Ann",
                             password=PASSWORD + extra)["success"]
    assert "NUL" in server.admin("account", "reset", "Ann", input=PASSWORD + "\0x", status=1)


def test_an_accent_is_the_same_composed_or_apart(server):
    server.login(f"create Ann {COMPOSED}")
    server.login(f"connect Ann {DECOMPOSED}")
    server.admin("account", "add", "Bob", input=DECOMPOSED.replace(" ", "\u00a0"), encoding="utf-8")
    assert result_of(server, "Char.Login.Credentials", account="Bob", password=COMPOSED)["success"]
    assert "wrong" in server.connect().do("connect Ann contrasena mia")


def test_the_fields_of_a_sign_up_stay_apart(server):
    server.admin("sign-up", "code", "PLUMS")
    form = {"account": "Ann", "password": "two words"}
    assert "join code" in result_of(server, "Rookery.SignUp", **form, code="code PLUMS")["message"]
    assert result_of(server, "Rookery.SignUp", **form, code="plums")["success"]
    server.login("connect Ann two words")
    assert "all 2 words" in server.login(f"create Bob {PASSWORD} code PLUMS").welcome


def test_a_token_can_be_ended_from_any_connection_but_only_by_its_holder(server):
    ann = server.create("Ann", packages=["Rookery"])
    ticket = ann.expect_gmcp("Rookery.Session")
    ann.send("password")
    other = server.connect(packages=[])
    for token, ended in ("guess", False), (ticket["token"], True), (ticket["token"], False):
        other.send_gmcp("Rookery.Logout", {"name": "Ann", "token": token})
        assert other.expect_gmcp("Rookery.Logout.Result") == {"ended": ended}
    assert "logged out" in ann.expect_close()
    assert "has ended" in other.do("resume {name} {token}".format(**ticket))
