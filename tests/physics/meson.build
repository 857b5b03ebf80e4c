core_tests += [
  'hull',
  'outline',
]
