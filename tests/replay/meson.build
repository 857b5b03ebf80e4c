core_tests += [
  'file',
  'playback',
  'script',
]
