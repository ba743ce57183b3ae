#!/usr/bin/env python3
"""Prints the tables of docs/performance.md. usage: run.py [NAME...], for just those rows."""

import os
import resource
import subprocess
import sys
from pathlib import Path

import converted
import real_play
import rig
import school
import scripts
import slow_disk
import stalls
import targets
import wide


def editor():
    """A program of its own, since only the system's Python has Selenium."""
    subprocess.run([Path(__file__).with_name("browser_editor.py")], check=True)


def main(wanted):
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    os.sched_setaffinity(0, {rig.LOAD_CORE})
    print(rig.hardware())
    headline = (real_play.ALL + targets.ALL + scripts.ALL + converted.ALL + school.ALL
                + stalls.ALL + [editor])
    headline += slow_disk.ALL
    for columns, benches in [("Rookery | in the same run", headline),
                             ("that size | ten times it", wide.ALL)]:
        chosen = [bench for bench in benches if not wanted or bench.__name__ in wanted]
        if chosen:
            rig.heading(columns)
        for bench in chosen:
            bench()


if __name__ == "__main__":
    main(sys.argv[1:])
