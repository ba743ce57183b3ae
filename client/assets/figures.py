"""The clips of everything that moves: one for each look, facing and state."""

from pictures import Clip, Picture, dyed, faded, layered, mirrored, outlined, read, shifted

ART = read("rook.txt") | read("spirits.txt")
STATES = ("", "moving", "frightened", "fading", "eaten", "dead", "away")
GLANCES = {"n": (0, -1), "e": (1, 0), "s": (0, 1), "w": (-1, 0)}

HERO = "fff0a8 ffd23f d9931f"
FRIENDS = {
    "friend1": "ffb3b3 ff4d5e b32440",
    "friend2": "c8ffb8 6fe05a 2f9a44",
    "friend3": "c4f8ff 4fdcf5 2391c2",
    "friend4": "ffd6f7 ff8ae2 c24fb0",
    "friend5": "ffffff f2f2f7 a9adc4",
}
GHOSTS = {
    "blinky": "ffa39a f5504e b52c44",
    "inky": "c4f4ff 4cc4f5 2a82c9",
    "pinky": "ffe0f0 ff9ad0 d062a8",
    "clyde": "ffdca0 ffa63d d0702a",
}
FRIGHTENED = "8fa0ff 5560e0 383aa0"
FADING = "ffffff d5dcf0 9aa3c8"


def rook(facing: str, gape: int, feet: Picture) -> Picture:
    if facing == "w":
        return mirrored(rook("e", gape, feet))
    body = layered(ART[f"rook-{facing}"], feet, ART[f"beak-{facing}-{gape}"])
    return layered(ART["shadow"], outlined(body))


def rook_clips(facing: str, scarf: str) -> dict[str, Clip]:
    stand, stride = ART["feet-0"], ART["feet-1"]
    still = dyed(rook(facing, 0, stand), scarf)
    walk = [rook(facing, 1, stride), rook(facing, 2, stand), rook(facing, 1, mirrored(stride))]
    dazed = outlined(ART["rook-dazed"])
    poof = [outlined(ART[f"poof-{step}"]) for step in range(4)]
    clips = {
        "": Clip([still]),
        "moving": Clip([*walk, still], 65, loop=True),
        "dead": Clip([dazed, shifted(dazed, 0, -1), dazed, mirrored(dazed), *poof], 120),
        "away": Clip([layered(faded(still, 130), outlined(ART["snore"]))]),
    }
    return {
        state: clip._replace(frames=[dyed(frame, scarf) for frame in clip.frames])
        for state, clip in clips.items()
    }


def wisp(look: str, sway: int, face: Picture, dye: str) -> Picture:
    return outlined(dyed(layered(ART[f"wisp-{sway}"], face, ART[f"hat-{look}"]), dye))


def ghost_clips(look: str, facing: str) -> dict[str, Clip]:
    face, scared = shifted(ART["face"], *GLANCES[facing]), ART["face-frightened"]
    drift = [wisp(look, sway, face, GHOSTS[look]) for sway in (0, 1)]
    flee = [wisp(look, sway, scared, FRIGHTENED) for sway in (0, 1)]
    blink = [wisp(look, sway, scared, FADING) for sway in (0, 1)]
    spark = [outlined(dyed(ART[f"spark-{sway}"], GHOSTS[look])) for sway in (0, 1)]
    return {
        "": Clip(drift[:1]),
        "moving": Clip(drift, 180, loop=True),
        "frightened": Clip(flee, 110, loop=True),
        "fading": Clip(blink + flee, 110, loop=True),
        "eaten": Clip(spark, 90, loop=True),
    }


def phantom_clips() -> dict[str, Clip]:
    flight = [faded(outlined(ART[f"owl-{beat}"]), 215) for beat in (0, 1)]
    return {"": Clip(flight, 240, loop=True)}


def clips() -> dict[str, Clip]:
    named: dict[str, Clip] = {}
    for facing in GLANCES:
        looks = {
            **{look: rook_clips(facing, dye) for look, dye in {"hero": HERO, **FRIENDS}.items()},
            **{look: ghost_clips(look, facing) for look in GHOSTS},
            "phantom": phantom_clips(),
        }
        for look, drawn in looks.items():
            named |= {f"{look}/{facing}/{state}": drawn.get(state, drawn[""]) for state in STATES}
    return named
