core_tests += [
  'assess_generated',
  'bosses',
  'campaign',
  'chunks',
  'long_runs',
  'solver',
]
front_tests += ['assess']
folder_support += files('generated_levels.c')
