folder_support += files('console.c')
front_tests += [
  'journeys',
  'menus',
  'options',
]
