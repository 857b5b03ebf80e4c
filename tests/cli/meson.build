core_tests += [
  'runs',
]
core_tests += ['play']
front_tests += ['window']
