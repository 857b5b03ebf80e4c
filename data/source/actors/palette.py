"""The colours of everything that is not terrain, each named by one character.

A ramp is a string of them from dark to light. Ramps lean to violet in shadow and to yellow in
light. Red is for what kills, and for nothing else.
"""

Colour = tuple[int, int, int, int]

_RAMPS = {
    "k": "1d1128",                              # outline
    "#": "ffffff",
    "1234": "8a3a2c c85c26 f28a2e ffbb5c",      # fur
    "567": "c7979a f2d3b3 fff6e0",              # cream
    "89": "3b2238 5e3648",                      # socks and ear tips
    "abcd": "262a66 3149a0 4479d4 7fb4f0",      # courier blue
    "efgh": "4d2c33 7d4a38 b0753f dfaa62",      # wood and leather
    "ijlm": "9c5424 e09a24 ffd43f fff4a8",      # gold
    "nopqr": "2b2742 474868 6f7896 a3b0c6 dde6f0",  # steel
    "stuvw": "4f1030 9c1640 e82a4a ff7478 ffd0c4",  # danger
    "ABCD": "17506a 1c93a0 3fe0d0 c4fff0",      # teal
    "EFGH": "1c5448 2f9150 6fd458 d0f78a",      # green
    "IJLMN": "33205c 5a35a0 9060e0 c79cff f0dcff",  # violet
    "OPQRS": "43344f 6b566c 98808a c4ad9f eadcc0",  # stone
}

COLOURS: dict[str, Colour] = {".": (0, 0, 0, 0)} | {
    key: (int(code[:2], 16), int(code[2:4], 16), int(code[4:], 16), 255)
    for keys, codes in _RAMPS.items()
    for key, code in zip(keys, codes.split(), strict=True)
}
