core_tests += [
  'assess_generated',
  'campaign',
  'chunks',
  'long_runs',
  'solver',
]
front_tests += ['assess']
folder_support += files('generated_levels.c')
