"""Small things that blow about."""

from ..picture import Picture, Ramp, legend

TUMBLE = ("..... ..22. .221. .10.. .....", "..... ..... 1222. .011. .....",
          "..... .2... .121. ..10. .....", "..... ..2.. ..1.. ..0.. .....",
          "..... ...1. ..10. .0... .....", "..... ..... .121. ..... .....")
TWINKLE = ("... .0. ...", "... .1. ...", ".0. 020 .0.", ".1. 121 .1.", "... .2. ...", "... .1. ...")


def motes(poses: tuple[str, ...], ramp: Ramp) -> list[Picture]:
    """A frame for each stamp."""
    lines = poses[0].split()
    frames = [Picture(len(lines[0]), len(lines)) for _ in poses]
    for frame, pose in zip(frames, poses):
        frame.stamp(0, 0, pose, legend(ramp))
    return frames
