front_tests += [
  'tiled_project',
]
