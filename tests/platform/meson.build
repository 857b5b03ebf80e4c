front_tests += [
  'gamepad',
  'keyboard',
  'window',
]
