front_tests += [
  'gamepad',
  'keyboard',
  'mixdown',
  'mixer',
  'sound_files',
  'window',
]
