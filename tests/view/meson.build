folder_support += files('studio.c')
front_tests += [
  'camera',
  'rows',
  'scene',
  'tiled',
]
