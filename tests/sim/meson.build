core_tests += [
  'stage',
  'stage_mistakes',
  'tiled_project',
]
