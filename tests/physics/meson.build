core_tests += [
  'outline',
  'hull',
]
