core_tests += [
  'performance',
  'read',
]
