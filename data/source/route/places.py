"""Where everything is on the campaign's map. A page is one world, and y is down."""

from dataclasses import dataclass
from itertools import pairwise

from . import city, garden, mine, railway, ruins, theatre
from .pen import Drawing

PAGE, HEIGHT, PAGES = 640, 360, 5
COUNTRY = 3 * PAGE  # where world 4 begins
LINES = (82, 184, 286)  # its railways, from the back row to the front
TOWN = 4 * PAGE  # where world 5 begins
GARDEN = 5 * PAGE  # where world 6 begins, on a sheet of its own
Spot = tuple[int, int]


@dataclass(frozen=True)
class Stop:
    number: str
    at: Spot
    via: tuple[Spot, ...]
    landmark: Drawing | None = None
    branches_from: str = ""

    @property
    def foot(self) -> Spot:
        """Where its landmark stands."""
        return self.at[0], self.at[1] - 13


def _page(world: int, *stops: Stop) -> list[Stop]:
    left = (world - 1) * PAGE
    return [Stop(f"{world}-{stop.number}", (stop.at[0] + left, stop.at[1]),
                 tuple((x + left, y) for x, y in stop.via), stop.landmark,
                 stop.branches_from and f"{world}-{stop.branches_from}") for stop in stops]


# In the order that the fox visits them. 8 is a world's secret, and 9 and 10 are its nights.
STOPS = _page(
    1,
    Stop("1", (96, 250), ((36, 278), (52, 280), (70, 258)), ruins.windmill),
    Stop("2", (172, 146), ((130, 240), (138, 205), (126, 172), (142, 150)), ruins.aqueduct),
    Stop("9", (70, 132), ((135, 148), (100, 146)), branches_from="2"),
    Stop("3", (254, 260), ((202, 152), (213, 182), (202, 222), (216, 254)), ruins.stone_head),
    Stop("8", (326, 274), ((288, 274),), branches_from="3"),
    Stop("4", (318, 140), ((292, 252), (304, 216), (282, 180), (288, 148)), ruins.gatehouse),
    Stop("5", (402, 256), ((350, 148), (358, 180), (346, 220), (362, 250)), ruins.pyramid),
    Stop("6", (472, 144), ((442, 250), (456, 218), (438, 180), (444, 152)), ruins.amphitheatre),
    Stop("10", (548, 108), ((512, 142), (530, 120)), branches_from="6"),
    Stop("7", (578, 250), ((504, 156), (510, 192), (508, 228), (534, 250)), ruins.great_door),
) + _page(
    2,
    Stop("1", (66, 246), ((-24, 258), (16, 256)), mine.geode),
    Stop("2", (164, 270), ((102, 250), (126, 268)), mine.station_clock),
    Stop("9", (128, 168), ((126, 262), (114, 228), (114, 192)), branches_from="2"),
    Stop("3", (236, 132), ((206, 268), (226, 244), (228, 200), (228, 160)), mine.headframe),
    Stop("4", (322, 262), ((264, 142), (270, 180), (266, 228), (282, 258)), mine.furnace),
    Stop("8", (326, 160), ((284, 256), (274, 210), (292, 170)), branches_from="4"),
    Stop("5", (416, 134), ((362, 256), (382, 222), (374, 178), (386, 144)), mine.steam_shovel),
    Stop("6", (478, 266), ((448, 146), (440, 182), (422, 220), (434, 258)), mine.toadstool),
    Stop("10", (548, 296), ((512, 284),), branches_from="6"),
    Stop("7", (574, 232), ((516, 260), (538, 238)), mine.borer),
) + _page(
    3,
    Stop("1", (84, 252), ((-26, 238), (8, 256), (44, 258)), city.hoarding),
    Stop("2", (164, 152), ((122, 246), (134, 214), (122, 180), (134, 157)), city.cathedral),
    Stop("9", (76, 128), ((128, 154), (100, 144)), branches_from="2"),
    Stop("3", (250, 260), ((190, 162), (192, 200), (188, 238), (210, 259)), city.mill),
    Stop("4", (328, 148), ((292, 256), (306, 222), (294, 184), (302, 154)), city.leaning_tower),
    Stop("8", (400, 110), ((362, 142), (380, 120)), branches_from="4"),
    Stop("5", (408, 264), ((352, 160), (354, 196), (348, 236), (368, 261)), city.airship),
    Stop("6", (482, 148), ((448, 260), (462, 226), (452, 186), (458, 156)), city.big_wheel),
    Stop("10", (570, 112), ((524, 146), (548, 124)), branches_from="6"),
    Stop("7", (574, 250), ((508, 160), (510, 196), (508, 230), (532, 250)), city.station),
) + _page(
    4,
    Stop("1", (92, 260), ((-26, 258), (10, 252), (50, 261)), railway.gasholder),
    Stop("2", (168, 150), ((130, 254), (142, 218), (128, 180), (138, 156)), railway.oast_house),
    Stop("9", (76, 146), ((134, 152), (104, 154)), railway.signal_box, "2"),
    Stop("3", (250, 262), ((196, 160), (200, 198), (194, 238), (212, 260)), railway.dining_car),
    Stop("4", (326, 150), ((292, 258), (304, 222), (290, 184), (298, 156)), railway.big_top),
    Stop("8", (404, 144), ((356, 148), (380, 152)), railway.lost_luggage, "4"),
    Stop("5", (408, 262), ((350, 162), (354, 198), (348, 236), (368, 260)), railway.lighthouse),
    Stop("6", (484, 150), ((448, 258), (464, 224), (452, 186), (458, 158)), railway.viaduct),
    Stop("10", (578, 142), ((520, 150), (550, 150)), railway.water_tower, "6"),
    Stop("7", (576, 258), ((508, 162), (512, 198), (510, 236), (532, 257)), railway.sorting_van),
) + _page(
    5,
    Stop("1", (100, 271), ((-26, 262), (16, 262), (56, 271)), theatre.grand_stair),
    Stop("2", (196, 160), ((146, 266), (162, 230), (152, 192), (162, 165)), theatre.sea_play),
    Stop("9", (98, 160), ((164, 158), (130, 162)), theatre.dressing_table, "2"),
    Stop("3", (300, 160), ((230, 163), (266, 158)), theatre.counterweight),
    Stop("4", (300, 271), ((332, 166), (326, 182), (270, 184), (251, 214), (258, 262)),
         theatre.trap_room),
    Stop("8", (210, 271), ((270, 274), (240, 273)), theatre.pantomime_horse, "4"),
    Stop("5", (403, 271), ((336, 274), (370, 270)), theatre.chandelier),
    Stop("6", (505, 160), ((444, 268), (459, 232), (454, 192), (468, 164)), theatre.pantomime),
    Stop("10", (590, 160), ((534, 157), (562, 161)), theatre.lamplighters_bed, "6"),
    Stop("7", (570, 271), ((524, 174), (504, 202), (498, 244), (526, 270)), theatre.booth),
) + _page(
    6,
    Stop("1", (96, 136), ((-26, 272), (16, 268), (38, 236), (36, 180), (56, 142)),
         garden.moon_gate),
    Stop("2", (172, 220), ((122, 144), (122, 176), (118, 204), (140, 220)), garden.manor),
    Stop("9", (112, 278), ((156, 238), (146, 268)), garden.snow_fox, "2"),
    Stop("3", (262, 136), ((208, 218), (222, 190), (216, 156), (232, 138)), garden.cascade),
    Stop("8", (384, 124), ((310, 134), (346, 124)), garden.maze, "3"),
    Stop("4", (296, 276), ((282, 148), (266, 178), (248, 212), (246, 250), (266, 274)),
         garden.folly),
    Stop("5", (392, 276), ((328, 279), (360, 274)), garden.palm_house),
    Stop("6", (480, 214), ((428, 274), (442, 254), (440, 228), (454, 215)), garden.avenue),
    Stop("10", (520, 118), ((516, 210), (532, 180), (534, 144)), garden.sundial, "6"),
    Stop("7", (584, 266), ((510, 222), (526, 244), (548, 264)), garden.clock_tower),
)

POST_OFFICE = (32, 268)
WORKSHOP = (488, 292)  # on world 6's page


def main_road() -> list[Spot]:
    """Out of doors, with its corners cut, which is near enough to the game's curve."""
    knots = [spot for stop in STOPS if not stop.branches_from and stop.at[0] < TOWN
             for spot in (*stop.via, stop.at)]
    return [((a[0] * share + b[0] * (4 - share)) // 4, (a[1] * share + b[1] * (4 - share)) // 4)
            for a, b in pairwise(knots) for share in (3, 1)]
