core_tests += [
  'campaign',
  'clock',
  'endless',
  'playthrough',
  'reload',
  'tuning_save',
]
