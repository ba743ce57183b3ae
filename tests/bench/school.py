"""A school's talk, and what its staff do, for one class and for a whole school."""

import resource

from rig import SOURCE, cpu_seconds, report, rookery, scratch

COTTAGE = SOURCE / "tests/fixtures/cottage.txt"
REPEATS = 15  # fewer than may wait unread in a mailbox, or be open as reports


def admin_seconds(server, *arguments):
    """The CPU time of rookery-admin, and of the server meanwhile."""
    def spent():
        children = resource.getrusage(resource.RUSAGE_CHILDREN)
        return children.ru_utime + children.ru_stime + cpu_seconds(server.pid)
    before = spent()
    server.admin(*arguments)
    return spent() - before


def school_rosters():
    for pupils in 30, 1000:
        with scratch() as directory, rookery(COTTAGE) as server:
            roster = directory / "roster.csv"
            roster.write_text("First name,Last name,Class\n" + "".join(
                f"Ann,Lee{number},{number // 30}b\n" for number in range(pupils)))
            jobs = {"import": ("account", "import", roster),
                    "import again": ("account", "import", roster),
                    "progress": ("progress",),
                    "rename": ("account", "rename", "AnnL", "Annie"),
                    "erase": ("account", "erase", "Annie")}
            report(f"a roster of {pupils:,}, by `rookery-admin`: CPU", ", ".join(
                f"{name} {admin_seconds(server, *job) * 1000:,.0f} ms"
                for name, job in jobs.items()))


def school_talk():
    for lines in 100, 50000:
        with rookery(COTTAGE) as server:
            ann, bob = server.create("Ann"), server.create("Bob")
            for _ in range(lines // 100):
                bob.do(*["say some words"] * 99, "tell Ann some words")
                ann.do()
            costs = []
            for command in "chat hi", "chat", "reply hi", "mail Bob hi", "report Bob rude":
                before = cpu_seconds(server.pid)
                for _ in range(REPEATS):
                    ann.do(command)
                cost = (cpu_seconds(server.pid) - before) / REPEATS
                costs.append(f"`{command}` {cost * 1000:.2f} ms")
            report(f"talk, with {lines:,} recent lines: CPU each", ", ".join(costs))


ALL = [school_rosters, school_talk]
