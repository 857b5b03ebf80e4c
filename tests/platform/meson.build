front_tests += [
  'window',
]
