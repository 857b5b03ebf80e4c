core_tests += [
  'campaign',
  'clock',
  'endless',
  'endless_film',
  'playthrough',
  'reload',
  'tuning_save',
  'upgrade',
]
