folder_support += files('view_fixture.c')
front_tests += [
  'camera',
  'rows',
  'scene',
  'tiled',
]
