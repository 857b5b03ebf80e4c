core_tests += [
  'script',
  'file',
  'playback',
]
