folder_support += files('player.c')
core_tests += [
  'bindings',
  'crashes',
  'progress',
  'saves',
]
