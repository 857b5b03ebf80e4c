"""The map's inks and washes. A ramp is a shade, a middle tone and a light."""

Colour = tuple[int, int, int]
Ramp = tuple[Colour, Colour, Colour]


def colour(code: str) -> Colour:
    return int(code[:2], 16), int(code[2:4], 16), int(code[4:], 16)


def ramp(codes: str) -> Ramp:
    shade, middle, light = map(colour, codes.split())
    return shade, middle, light


INK = colour("43283a")
PENCIL = colour("8d735f")
DARK = colour("33203a")

PAPER = ramp("e4cd9c efdcb0 f6e8c4")
WHITE = ramp("c9bccb f6eedd fffdf4")
SNOW = ramp("a9bcdc e4eef6 ffffff")
LIME = ramp("b89a86 e2cda6 f8ecc8")
STONE = ramp("7d6678 ab939a d3bfb0")
MOON_STONE = ramp("4c4f86 7479ae a5aed6")
SANDSTONE = ramp("a04e42 d17c52 f0ab6e")
BRICK = ramp("7c3640 b0524a d67c5c")
WOOD = ramp("6b4038 a06a40 cf9a5a")
IRON = ramp("443c5c 6a6a8a 9ca4bc")
SLATE = ramp("454a7c 6270a4 8c9ec8")
RED = ramp("932a44 d2403f f4795c")
BLUE = ramp("34489a 4678cc 80b2ec")
GOLD = ramp("b87428 eeb034 ffe688")
FIRE = ramp("e04a2c ff9a30 fff0a0")
JADE = ramp("2a7570 46ae92 96e2be")
WATER = ramp("4f93b8 74bcd0 c4ecec")
CRYSTAL = ramp("5e3aa8 9a68e4 e0c4ff")
GLASS = ramp("5890b4 92cede dcf8f4")
LEAF = ramp("3f7850 62a454 a4cc68")
JUNGLE = ramp("1f5e56 30895a 66b860")
PINE = ramp("2c5560 3f7a68 6aa47c")
BLOSSOM = ramp("cc7c9c f2aebc ffe4e0")
AUTUMN = ramp("b0502e e08a34 f8c454")
DUSK = ramp("58508e 7c72aa aca0c8")
