core_tests += [
  'campaign',
  'solver',
]
