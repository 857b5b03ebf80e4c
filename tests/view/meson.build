folder_support += files('studio.c')
front_tests += [
  'assets',
  'camera',
  'label',
  'rows',
  'scene',
  'sprite',
  'tiled',
]
