folder_support += files('studio.c')
front_tests += [
  'assets',
  'camera',
  'ear',
  'label',
  'rows',
  'scene',
  'sprite',
  'tiled',
]
