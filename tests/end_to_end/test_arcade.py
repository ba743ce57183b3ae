"""The tile games through the real server, by typed lines and by GMCP."""

import csv
import json
import re
import resource

import pytest

from harness import ROOKERYD, SHARED, SOURCE, eventually, run
from host import check

MAPS = sorted((SOURCE / "worlds/maps").glob("*.ber"))
BELFRY = SOURCE / "worlds/mazes/belfry.maze"
OUTSIDE = SHARED / "outside/ber"


@pytest.mark.skipif(not OUTSIDE.is_dir(), reason="other authors' maps are not here")
def test_other_authors_maps_get_their_listed_answers():
    with open(OUTSIDE / "ANSWERS.tsv") as answers:
        rows = list(csv.DictReader(answers, delimiter="\t"))
    assert rows
    for row in rows:
        result = run(ROOKERYD, "--check", OUTSIDE / row["file"], "--json")
        assert result.returncode == (row["verdict"] != "valid"), (row, result.stderr)
        if result.returncode:
            first, _, faults = result.stderr.partition("\n")
            causes = faults.replace(str(OUTSIDE / row["file"]), "")
            assert first == "Error"
            assert any(word in causes for word in row["causes"].split(",")), (row, causes)
        elif row["par"] != "-":
            report = json.loads(result.stdout)
            assert (report["par"], report["par_exact"]) == (int(row["par"]), True), row


@pytest.mark.parametrize("path", MAPS, ids=lambda path: path.stem)
def test_each_shipped_map_is_won_at_par(serve, path):
    report = check(path)
    assert report["par_exact"]
    server = serve(path)
    ann = server.create("Ann")
    eventually(lambda: "Par:" in ann.do("status"), "par")
    seen = ann.do(*report["route"])
    assert re.findall(r"Moves: (\d+)", seen) == [str(n + 1) for n in range(report["par"])]
    assert f"You win in {report['par']} moves: exactly par!" in seen
    assert server.sql("SELECT name, moves FROM scores") == [("Ann", report["par"])]


def test_a_huge_map_is_sent_a_part_at_a_time(serve, tmp_path):
    side = 2000
    rows = ["1" * side, "1P" + "0" * (side - 5) + "CE1"]
    rows += ["1" + "0" * (side - 2) + "1"] * (side - 3) + ["1" * side]
    (tmp_path / "huge.ber").write_text("\n".join(rows))
    ann = serve(tmp_path / "huge.ber").create("Ann", packages=["Rookery.Board"])
    board = ann.expect_gmcp("Rookery.Board.Open")
    assert (board["rows"], board["top"], board["left"]) == (side, 0, 0)
    assert (len(board["tiles"]), len(board["tiles"][0])) == (96, 160)

    ann.do("100e", "100e")
    board = ann.expect_gmcp("Rookery.Board.Open", lambda data: data["left"] > 100)
    frame = ann.expect_gmcp("Rookery.Board.Frame")
    assert set(frame) == {"tiles", "sprites", "hud", "banner", "headline", "menu", "music"}
    assert board["left"] < frame["sprites"][0]["column"] < board["left"] + 160
    assert "You win in 1997 moves" in ann.do(*["100e"] * 18)


def test_a_crash_leaves_the_maze_paused_where_it_was(serve):
    server = serve(BELFRY, "--speed", 1)
    ann = server.create("Ann", packages=["Rookery.Board"])
    ann.do("play", "key left")
    ann.expect_gmcp("Rookery.Board.Frame", lambda data: ["Score", "70"] in data.get("hud", []))
    server.kill()

    server.start()
    ann = server.come_back("Ann", packages=["Rookery.Board"])
    assert ann.expect_gmcp("Rookery.Board.Open")["tiles"][16][:12] == "###        ."
    frame = ann.expect_gmcp("Rookery.Board.Frame")
    assert frame["banner"] == "Paused"
    assert frame["hud"][:2] == [["Score", "70"], ["Lives", "3"]]
    assert [(each["row"], each["column"]) for each in frame["sprites"] if each.get("you")] == [
        (16, 3)]
    ann.do("key down")
    ann.expect_gmcp("Rookery.Board.Frame", lambda data: ["Score", "80"] in data.get("hud", []))


def test_a_restart_with_the_link_kept_redraws_the_board(serve):
    server = serve(BELFRY)
    ann = server.create("Ann", packages=["Rookery.Board"])
    ann.do("play turns", "2w")
    ann.gmcp.clear()
    server.restart()
    ann.expect_gmcp("Rookery.Board.Open")
    assert ann.expect_gmcp("Rookery.Board.Frame")["hud"][0] == ["Score", "20"]
    assert "Score: 30" in ann.do("w")


def test_a_board_of_the_largest_map_takes_little_memory(serve, tmp_path):
    side = 2000
    inside = ["1" + row.ljust(side - 2, "0") + "1" for row in ["P0CE", *[""] * (side - 3)]]
    path = tmp_path / "vast.ber"
    path.write_text("\n".join(["1" * side, *inside, "1" * side]) + "\n")
    server = serve(path)
    server.guest()
    with open(f"/proc/{server.process.pid}/statm") as pages:
        cap = int(pages.read().split()[0]) * resource.getpagesize() + (512 << 20)
    resource.prlimit(server.process.pid, resource.RLIMIT_AS, (cap, cap))
    for _ in range(30):
        assert "Moves: 1" in server.guest().do("e")
