core_tests += [
  'bundle',
  'install',
  'read',
  'zips',
]
