core_tests += [
  'runs',
]
