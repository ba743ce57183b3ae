"""The manual pages keep up with the programs."""

import re

import pytest

from harness import ADMIN, ROOKERY, ROOKERYD, SOURCE, run


@pytest.mark.parametrize("program", [ROOKERY, ROOKERYD, ADMIN], ids=lambda program: program.name)
def test_each_option_and_command_is_in_the_manual(program):
    page = (SOURCE / f"docs/man/{program.name}.6").read_text()
    words = set(re.findall(r"[-\w]+", re.sub(r"\\f.|\\", "", page)))
    usage = run(program, "--help", check=True).stdout
    listed = set(re.findall(r"^  ([-a-z]+)", usage, re.MULTILINE))
    assert listed and listed - words == set()
