core_tests += [
  'campaign',
  'chunks',
  'long_runs',
  'solver',
]
