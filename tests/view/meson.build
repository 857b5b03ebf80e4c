folder_support += files('studio.c')
front_tests += [
  'assets',
  'camera',
  'label',
  'scene',
  'sprite',
  'tiled',
]
