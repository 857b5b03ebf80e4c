core_tests += [
  'includes',
  'names',
]
folder_support += files('sources.c')
