core_tests += [
  'base',
  'standard_paths',
]
