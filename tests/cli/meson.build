core_tests += [
  'manual',
  'level_tools',
  'render',
  'runs',
]
core_tests += ['play']
front_tests += ['window']
core_tests += ['endless']
