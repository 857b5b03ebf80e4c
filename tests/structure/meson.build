core_tests += [
  'includes',
]
