core_tests += [
  'carry',
  'hull',
  'outline',
]
