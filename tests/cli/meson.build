core_tests += [
  'endless',
  'level_tools',
  'manual',
  'play',
  'render',
  'runs',
]
front_tests += [
  'window',
]
