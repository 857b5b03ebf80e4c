core_tests += [
  'endless',
  'level_tools',
  'manual',
  'packs',
  'play',
  'release_1',
  'render',
  'runs',
]
front_tests += [
  'window',
]
