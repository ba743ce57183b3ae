"""Converts other MUDs' areas for tests: the project's own, and real ones where those are here."""

import pytest

from harness import ROOKERYD, SHARED, SOURCE, run

AREAS = SOURCE / "tests/fixtures/areas"
OUTSIDE = SHARED / "outside/areas"
needs_outside = pytest.mark.skipif(not OUTSIDE.is_dir(), reason="other authors' areas are not here")


def convert(source, folder, *options, status=0, **popen):
    result = run(ROOKERYD, "--convert", source, folder, *options, **popen)
    assert result.returncode == status, result.stdout + result.stderr
    return result
