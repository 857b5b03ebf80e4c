core_tests += [
  'script',
]
