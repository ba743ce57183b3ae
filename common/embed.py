#!/usr/bin/env python3
"""Writes files as a C table of `struct embedded_file`: embed.py OUTPUT SYMBOL ROOT FILE...

A file under ROOT is named by its path from there, and any other by its last part.
"""

import sys
from pathlib import Path

BYTES_PER_LINE = 2000


def string_literal(data: bytes) -> str:
    lines = (data[at:at + BYTES_PER_LINE] for at in range(0, len(data) + 1, BYTES_PER_LINE))
    return "\n".join('"' + "".join(f"\\{byte:o}" for byte in line) + '"' for line in lines)


def entry(file: Path, root: Path) -> str:
    name = file.relative_to(root) if file.is_relative_to(root) else file.name
    data = file.read_bytes()
    return f'{{"{name}",\n{string_literal(data)}, {len(data)}}},\n'


def main(output: str, symbol: str, root: str, *files: str) -> None:
    entries = "".join(entry(Path(file).resolve(), Path(root).resolve()) for file in files)
    Path(output).write_text(
        '#include "common/embedded.h"\n'
        f"const struct embedded_file {symbol}[] = {{\n{entries}{{0}}}};\n"
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
