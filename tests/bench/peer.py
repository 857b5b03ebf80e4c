#!/usr/bin/env python3
"""Measures Rowhopper beside Debian's SuperTux, each in a real window under Xvfb.

docs/performance.md gives the method. The exit status is 77, for a skip, if a program is missing.
"""
import argparse
import os
import shutil
import statistics
import struct
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

ROOT = Path(__file__).resolve().parents[2]
SUPERTUX = "/usr/games/supertux2"
SUPERTUX_LEVEL = Path("/usr/share/games/supertux2/levels/world1/welcome_antarctica.stl")
CANVAS_PIXELS = 640 * 360
SUPERTUX_SECONDS = 10
SETTLING_SECONDS = 1.5
SOFTWARE = {"SDL_RENDER_DRIVER": "software", "SDL_FRAMEBUFFER_ACCELERATION": "0"}
CARD = {"SDL_RENDER_DRIVER": "opengl", "FRAME_LOG_NO_DRAW": "1"}


class Frame(NamedTuple):
    """A record of frame_log.c. Each field is a running total."""
    clock: float
    cpu: float
    main_cpu: float
    quads: float
    uploaded: float


class Game(NamedTuple):
    command: list[str]
    seconds: float
    keys: str = ""  # for xdotool, once it has started


@contextmanager
def running(command: list[str], **options: Any) -> Iterator["subprocess.Popen[bytes]"]:
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, **options) as child:
        try:
            yield child
        finally:
            child.terminate()
            try:
                child.wait(3)
            except subprocess.TimeoutExpired:
                child.kill()


@contextmanager
def display() -> Iterator[str]:
    with running("Xvfb -displayfd 1 -screen 0 1280x720x24 -nolisten tcp -noreset".split(),
                 stdout=subprocess.PIPE) as server:
        number = server.stdout.readline().decode().strip() if server.stdout else ""
        if not number:
            sys.exit("Xvfb did not start")
        yield f":{number}"


def read_frames(log: Path) -> list[Frame]:
    record, data = struct.Struct("5d"), log.read_bytes()
    return [Frame(*it) for it in record.iter_unpack(data[:len(data) - len(data) % record.size])]


def first_game_frame(log: Path, game: "subprocess.Popen[bytes]") -> Frame:
    """Waits for ten frames with no pause among them, so that a splash screen does not count."""
    deadline = time.monotonic() + 60
    while game.poll() is None and time.monotonic() < deadline:
        time.sleep(0.1)
        frames = read_frames(log)
        for i in range(len(frames) - 10):
            if all(frames[j + 1].clock - frames[j].clock < 0.25 for j in range(i, i + 10)):
                return frames[i]
    sys.exit(f"{game.args!r} showed no steady frames")


def peak_mib(pid: int) -> float:
    return int(Path(f"/proc/{pid}/status").read_text().split("VmHWM:")[1].split()[0]) / 1024


def measure(game: Game, renderer: dict[str, str], preload: Path) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as home, display() as screen:
        log = Path(home, "frames")
        log.touch()
        desktop = {"PATH": os.environ["PATH"], "DISPLAY": screen, "HOME": home}
        env = {**desktop, **renderer, "XDG_RUNTIME_DIR": home, "SDL_VIDEODRIVER": "x11",
               "SDL_AUDIODRIVER": "dummy", "ALSOFT_DRIVERS": "null",
               "LD_PRELOAD": str(preload), "FRAME_LOG": str(log)}
        launched = time.monotonic()
        with running(game.command, env=env, stdout=subprocess.DEVNULL) as child:
            launch = first_game_frame(log, child)
            if game.keys:
                subprocess.run(["xdotool", *game.keys.split()], env=desktop, check=True)
            time.sleep(SETTLING_SECONDS)
            start = len(read_frames(log))
            time.sleep(game.seconds)
            frames = read_frames(log)[start:]
            if child.poll() is not None or len(frames) < 2:
                sys.exit(f"{game.command[0]} stopped early")
            memory = peak_mib(child.pid)
    mean = Frame(*((last - first) / (len(frames) - 1)
                   for first, last in zip(frames[0], frames[-1])))
    costs = sorted(after.cpu - before.cpu for before, after in zip(frames, frames[1:]))
    return {"cpu": 1000 * mean.cpu, "main": 1000 * mean.main_cpu, "quads": mean.quads,
            "slow": 1000 * costs[len(costs) * 99 // 100], "uploaded": mean.uploaded,
            "launch": launch.clock - launched, "launch_cpu": launch.cpu, "memory": memory}


def supertux(folder: Path) -> Game:
    """Tux is made a ghost. Otherwise he would die, and the black screen after that is cheap."""
    sector, level = '(name "main")', SUPERTUX_LEVEL.read_text()
    if sector not in level:
        sys.exit(f"{SUPERTUX_LEVEL} has no sector named main")
    copy = folder / "ghost.stl"
    copy.write_text(level.replace(sector, sector + '(init-script "Tux.set_ghost_mode(true);")', 1))
    return Game([SUPERTUX, "-w", "-g", "1280x720", "--renderer", "sdl", str(copy)],
                SUPERTUX_SECONDS, "keydown space sleep 0.2 keyup space sleep 1.8 keydown Right")


def compare(games: list[Game], renderer: dict[str, str], rows: list[tuple[str, str, str]],
            options: argparse.Namespace) -> None:
    rounds = [[measure(game, renderer, options.preload.resolve()) for game in games]
              for _ in range(options.rounds)]
    for key, title, target in rows:
        ours, theirs = (statistics.median(it[side][key] for it in rounds) for side in (0, 1))
        if key == "uploaded":
            theirs = CANVAS_PIXELS
        print(f"  {title:32} {ours:9.3f} / {theirs:10.3f} = {ours / theirs:5.3f} times",
              f"(target: at most {target})" if target else "", flush=True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rowhopper")
    parser.add_argument("preload", type=Path, help="frame_log.c, built as a shared library")
    parser.add_argument("--level", default="2-1-a-leap-in-the-dark", help="of the campaign")
    parser.add_argument("--seconds", type=float, default=30, help="of its proof")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--no-draw", action="store_true", help="only the case with a card")
    options = parser.parse_args()
    if not all(shutil.which(program) for program in (SUPERTUX, "Xvfb", "xdotool")):
        print("install supertux, xvfb, xdotool and libgl1-mesa-dri")
        return 77
    ours = Game([options.rowhopper, "play", f"{ROOT}/levels/campaign/{options.level}.tmx",
                 "--replay", f"{ROOT}/levels/proofs/{options.level}.replay"], options.seconds)
    with tempfile.TemporaryDirectory() as folder:
        games = [ours, supertux(Path(folder))]
        print("Rowhopper / SuperTux, with drawing left to a card (the driver's cost is left out)")
        compare(games, CARD, [("main", "main thread, ms a frame", "1/2"),
                              ("quads", "quads a frame", ""),
                              ("uploaded", "pixels uploaded a frame / canvas", "1/10")], options)
        if options.no_draw:
            return 0
        print("Rowhopper / SuperTux, with the software renderer")
        compare(games, SOFTWARE, [("cpu", "all threads, ms a frame", "1/3"),
                                  ("slow", "99th percentile of that", ""),
                                  ("launch", "launch, s", "1/5"),
                                  ("launch_cpu", "launch, s of CPU", ""),
                                  ("memory", "peak memory, MiB", "1/3")], options)
    return 0


if __name__ == "__main__":
    sys.exit(main())
