folder_support += files('proof_run.c', 'view_fixture.c')
front_tests += [
  'bubble',
  'camera',
  'renderers',
  'ground',
  'machinery',
  'rows',
  'scene',
  'shadows',
  'style',
  'tiled',
  'toolbox',
  'trains',
]
