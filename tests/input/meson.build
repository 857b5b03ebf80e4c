front_tests += [
  'gamepad',
  'keyboard',
]
