"""The public, those who wait on them, and the furniture of the house."""

from ..brushes import arch, curve, cylinder
from ..common1.building import vessel
from ..common1.colours import recoloured
from ..lineside import passengers
from ..lineside.passengers import BADGER, BEAR, EWE, GOOSE, HARE, PIG
from ..picture import Picture, legend
from ..pullman.palette import GILT
from ..pullman.props import dozing_bear, palm, reading_badger
from ..repertory import company
from ..repertory.scenery import scroll, star
from ..town.forms import ball, outlined, swag
from ..town.palette import FLAME, INDIGO, LEAF, PAPER, PLUM, ROSE, TEAL
from ..world import Prop, animated, glowing, still
from .terrain import PLUSH, cartouche


def draw() -> list[Prop]:
    return [*company.band(), animated(usher, 420), animated(ice_seller, 380),
            animated(diva, 300), animated(dowager, 520), animated(ovation, 130),
            animated(dozing_bear, 600), animated(reading_badger, 700), animated(palm, 240),
            *map(still, (harp, bust, bouquet, rope_stand)), glowing(still(wall_globes), 4),
            glowing(animated(chandelier, 170), 7), glowing(animated(landmark, 150), 8)]


def usher(frame: int) -> Picture:
    picture, (x, y) = company.declaiming(BEAR, ROSE, frame)
    picture.stamp(15, 15, "222222 222222 444444", legend(ROSE))
    picture.stamp(x + 1, y - 6, "44444 41114 44444 41144 44444", legend(PAPER))
    return outlined(picture)


def ice_seller(frame: int) -> Picture:
    picture = company.player(HARE, TEAL, (27, 34 - frame % 2))
    picture.line([(20, 29), (24, 37), (35, 37)], PAPER[4])
    for x, ramp in ((27, ROSE), (31, PAPER), (35, LEAF)):
        picture.rect(x - 1, 34, 2, 3, FLAME[2])
        ball(picture, (x, 32), 2, 2, ramp[3:])
    return outlined(picture)


def diva(frame: int) -> Picture:
    picture, _ = company.declaiming(PIG, PLUM, frame)
    ball(picture, (18, 41), 12, 7, PLUM[2:])
    ball(picture, (17, 18), 6, 3, GILT[3:])
    picture.line([(10, 12), (11, 17), (12, 17)], PAPER[4], 2)
    picture.line([(24, 12), (23, 17), (22, 17)], PAPER[4], 2)
    return company.note(outlined(picture), 32, 12, frame)


def dowager(frame: int) -> Picture:
    """She raises her opera glasses, and lowers them unimpressed."""
    y = (22, 22, 22, 30)[frame]
    picture = company.player(EWE, INDIGO, (26, y + 6))
    picture.line(curve((17, 18), (16, 8), (9, 10)), ROSE[4], 3)
    picture.stamp(23, y, "...444 334444 ...333 ...3.. ...3..", legend(GILT))
    return outlined(picture)


def ovation(frame: int) -> Picture:
    picture = Picture(58, 38)
    for i, who in enumerate((BADGER, GOOSE, BEAR)):
        x, jump = i * 18, (frame + i) % 4 // 3
        for dx in (6, 12):
            picture.stamp(x + dx, 28 - jump, "111. " * 7 + "0000 0000", legend(INDIGO))
        picture.paste(company.clapping(who, frame + i), x, 2 - jump)
    return outlined(picture)


def harp() -> Picture:
    picture = Picture(30, 48)
    picture.line([(6, 45), (25, 14)], GILT[2], 3)
    picture.line(curve((4, 4), (12, 1), (16, 10)) + curve((16, 10), (20, 16), (26, 12)), GILT[4], 2)
    cylinder(picture, 3, 2, 3, 44, GILT[2:])
    ball(picture, (8, 46), 7, 2, GILT[2:])
    outlined(picture)
    for x, y in ((9, 6), (12, 8), (15, 12), (18, 15)):
        picture.line([(x, y), (x, 53 - x * 1.65)], PAPER[4])
    return picture


def bust() -> Picture:
    picture = Picture(22, 44)
    vessel(picture, 11, 22, (6, 10, 10, *[6] * 14, 8, 10, 12, 14, 14), PAPER[1:])
    ball(picture, (11, 19), 8, 4, PAPER[2:])
    marble = Picture(22, 44)
    passengers.head(marble, 5, 16, HARE, asleep=True)
    picture.paste(recoloured(marble, (*HARE.fur[:5], ROSE[3]), (*PAPER, PAPER[2])))
    return outlined(picture)


def bouquet() -> Picture:
    picture = Picture(26, 32)
    for x, y in ((3, 11), (7, 5), (13, 2), (18, 6), (20, 12), (12, 9)):
        picture.line([(13, 22), (x + 1, y + 2)], LEAF[3], 2)
        picture.stamp(x - 1, y, ".44. 4324 3443 .33.", legend((ROSE, PAPER)[x % 2]))
    vessel(picture, 13, 20, (10, 6, 8, 10, 12, 12, 10, 8, 4, 4, 6, 8), TEAL[1:])
    return outlined(picture)


def rope_stand() -> Picture:
    picture = Picture(42, 22)
    picture.line(curve((5, 6), (20, 22), (35, 6)), ROSE[2], 2)
    for x in (5, 37):
        vessel(picture, x, 1, (2, 4, 4, 2, 4, *[2] * 13, 4, 6, 8), GILT[2:])
    return outlined(picture)


def wall_globes() -> Picture:
    picture = Picture(28, 26)
    ball(picture, (14, 19), 3, 6, GILT[2:])
    picture.line(curve((4, 11), (13, 26), (22, 11)), GILT[3], 2)
    picture.rect(13, 8, 2, 8, GILT[3])
    for x, y in ((5, 9), (14, 5), (23, 9)):
        ball(picture, (x, y), 3.5, 4, PAPER[3:])
    return outlined(picture)


def chandelier(frame: int) -> Picture:
    picture = Picture(72, 72)
    picture.rect(35, 0, 2, 20, GILT[2])
    vessel(picture, 36, 18, (4, 8, 4, *[2] * 8, 6, 8, 6, *[2] * 14, 6, 10, 10, 6), GILT[2:])
    for y, half in ((30, 16), (44, 31)):
        picture.line(curve((35 - half, y), (35, y + 12), (35 + half, y)), GILT[3], 2)
    outlined(picture)
    for y, half in ((30, 16), (44, 31)):
        for i, (x, foot) in enumerate(curve((35 - half, y), (35, y + 12), (35 + half, y),
                                            half // 5)):
            company.candle(picture, x, foot - 1, frame + i)
            for j, bead in enumerate(curve((x, foot + 3), (x, y + half * 0.7),
                                           (35, y + half * 0.8), half // 4)):
                picture.rect(*bead, 1, 2, TEAL[4] if (i + j + frame) % 4 else PAPER[4])
    return picture


def landmark(frame: int) -> Picture:
    """The royal box. The queen is delighted and the king is asleep."""
    picture = Picture(144, 168)
    arch(picture, 14, 26, 116, 112, GILT[3])
    arch(picture, 19, 31, 106, 106, ROSE[3])
    inside, dx = picture.coloured(ROSE[3]), abs(picture.xs - 71.5)
    picture.fill(inside & (dx % 8 + picture.ys % 8 < 2), ROSE[4])
    parting = 44 * (abs(picture.ys - 44) / 56) ** 0.5 * (picture.ys > 44)
    picture.shade(inside & (dx > parting), PLUSH, 3 + (dx - parting) % 7 / 2.4)
    picture.fill(inside & (abs(dx - parting) < 1.2), GILT[4])
    ball(picture, (72, 19), 15, 12, PLUSH[3:])
    for x in (54, 63, 72, 81, 90):
        picture.line(curve((72 + (x - 72) * 0.7, 27), (x + (x - 72) * 0.4, 6), (71, 8)), GILT[4], 2)
    star(picture, (72, 5), (5, 2), 4, GILT[5])
    cylinder(picture, 56, 25, 33, 6, GILT[2:])
    picture.paste(outlined(company.clapping(company.dressed(GOOSE, TEAL), frame)), 46, 90)
    king = Picture(22, 28)
    ball(king, (11, 24), 10, 9, PLUM[1:4])
    passengers.head(king, 5, 17, BEAR, asleep=True)
    picture.paste(outlined(king), 74, 90)
    passengers.snore(picture, 94, 92, frame)
    for x in (51, 81):
        picture.stamp(x, 93, "5..5..5 4.444.4 4444444 3333333", legend(GILT))
    bulge = 116 + (1 - (dx / 58) ** 2) * 4
    picture.shade((dx < 58) & (picture.ys > bulge - 3), PAPER, 4.6 - dx / 26)
    picture.fill((dx < 58) & (abs(picture.ys - bulge + 1) < 2.5), PLUSH[4])
    for y in (4, 40, 44):
        picture.fill((dx < 58) & (abs(picture.ys - bulge - y) < 1), GILT[3])
    for x in (20, 88):
        for spot in swag(picture, (x, 130), (x + 36, 130), 12, 4, GILT[2]):
            ball(picture, spot, 2.5, 2.5, GILT[2:])
    picture.paste(cartouche(), 56, 126)
    for x in (11, 133):
        vessel(picture, x, 72, (14, 14, 10, *[8] * 84, 10, 10, 12, 12, 14, 16, 16, 16, 16),
               GILT[2:])
        scroll(picture, (x, 80), 7, GILT[5])
        ball(picture, (x, 65), 7, 7, FLAME[3:])
    return outlined(picture)
