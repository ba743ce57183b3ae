"""The page: shopping, fighting and resting with nothing but the mouse."""

from harness import SOURCE

pytest_plugins = ["browser"]


def test_a_player_shops_fights_and_loots_by_mouse(serve, page):
    server = serve(SOURCE / "tests/fixtures/arena.yaml", "--http-port", 0, "--speed", 3)
    page.guest(server)
    page.click("smith", "Shop", "sword (15)")
    page.expect("You buy a sword")
    page.click("Done", "a sword", "Wield")
    page.expect("You wield the sword")
    page.click("North")
    page.click("rat", "Attack")
    page.expect("You gain 20 experience")
    page.click("North")
    page.click("goblin", "Attack")
    page.expect("You are now level 2")
    page.click("iron key", "Take")
    page.click("North")
    page.expect("Hoard")
