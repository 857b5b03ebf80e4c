core_tests += [
  'render',
  'runs',
]
core_tests += ['play']
front_tests += ['window']
