folder_support += files('../view/view_fixture.c')
front_tests += [
  'assets',
  'route_map',
]
