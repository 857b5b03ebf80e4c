folder_support += files('fixture.c')
core_tests += [
  'cells',
  'corpus',
  'ignored',
  'objects',
  'refusals',
  'sketch',
  'tilesets',
]
