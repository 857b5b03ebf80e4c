core_sources += files(
  'events.c',
  'names.c',
)
subdir('player')
subdir('movers')
subdir('things')
subdir('stage')
