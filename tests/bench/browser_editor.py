#!/usr/bin/python3
"""The world editor in headless Chromium, on a world of about 12,000 rooms."""

import os
import statistics

from rig import medians, report, rookery, scratch, seconds_for
from browser import Page
from browser_engines import Chromium
from builders import join
from converted import NAME, large_world
from editor import Editor

SIDE = 110
# Zooms all the way out and in again, a step each frame. Reading a pixel makes the canvas finish.
FRAME_TIMES = """
    const done = arguments[0];
    const canvas = document.getElementById("editor-canvas");
    const {left, top, width, height} = canvas.getBoundingClientRect();
    const times = [];
    const step = () => {
        let began;
        requestAnimationFrame(() => (began = performance.now()));
        canvas.dispatchEvent(new WheelEvent("wheel", {deltaY: times.length < 80 ? 25 : -25,
            clientX: left + width / 2, clientY: top + height / 2}));
        requestAnimationFrame(() => {
            canvas.getContext("2d").getImageData(0, 0, 1, 1);
            times.push(performance.now() - began);
            if (times.length < 160) setTimeout(step);
            else done(times);
        });
    };
    step();
"""


def measure(what, world, room):
    with rookery(world) as server, Chromium.start() as engine:
        join(server, "Mapper1", "admin").close()
        page = Page(engine)
        page.use_screen(Page.DESKTOP)
        editor = Editor(page, server, "Mapper1")

        def trial():
            load = seconds_for(lambda: (page.reload(), Editor(page)))
            editor.search(room, "")
            page.expect("Rules here", "#editor-panel")
            times = page.driver.execute_async_script(FRAME_TIMES)
            return {"load": load, "median": statistics.median(times),
                    "slow": statistics.quantiles(times, n=20)[-1]}
        result, = medians(trial)
    report(f"the editor on {what}: loading; a frame while zooming, median and 95th percentile",
           f"{result['load']:.2f} s; {result['median']:.1f} ms and {result['slow']:.1f} ms")


def write_grid(path):
    lines = ["rooms:"]
    for number in range(SIDE * SIDE):
        exits = [f"west: r{number - 1}"] if number % SIDE else []
        exits += [f"north: r{number - SIDE}"] if number >= SIDE else []
        lines.append(f"  r{number}: {{name: Room {number}, exits: {{{', '.join(exits)}}}}}")
    path.write_text("\n".join(lines) + "\n")
    return path


def main():
    os.sched_setaffinity(0, range(os.cpu_count()))  # A browser is several processes.
    with scratch() as directory:
        measure(f"one floor of {SIDE * SIDE:,} rooms", write_grid(directory / "grid.yaml"),
                f"r{SIDE * SIDE // 2 + SIDE // 2}")
    with large_world() as (_, folder):
        measure(NAME, folder / "world.yaml", "300")


if __name__ == "__main__":
    main()
