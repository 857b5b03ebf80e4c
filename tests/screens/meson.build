folder_support += files('console.c')
front_tests += [
  'journeys',
  'menus',
  'options',
]
front_tests += ['playing', 'reload', 'tools', 'viewer']
front_tests += ['sound']
front_tests += ['soak']
front_tests += ['endless', 'endless_sight']
