folder_support += files('player.c')
core_tests += [
  'bindings',
  'crashes',
  'custom_records',
  'progress',
  'saves',
]
