core_tests += [
  'solver',
]
