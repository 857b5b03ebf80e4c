core_tests += [
  'base',
]
