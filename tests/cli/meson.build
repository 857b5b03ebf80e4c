core_tests += [
  'assess',
  'cutscenes',
  'endless',
  'level_tools',
  'manual',
  'packs',
  'own_files',
  'play',
  'release_1',
  'render',
  'runs',
]
front_tests += [
  'example_pack',
  'window',
]
