core_tests += [
  'bindings',
  'crashes',
  'progress',
  'saves',
]
folder_support += files('player.c')
