folder_support += files('fixture.c')
core_tests += [
  'cells',
  'corpus',
  'objects',
  'refusals',
  'sketch',
  'tilesets',
]
