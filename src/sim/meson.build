core_sources += files(
  'events.c',
  'inspect.c',
  'names.c',
  'tuning.c',
  'world.c',
  'world_hash.c',
)
subdir('player')
subdir('movers')
subdir('things')
subdir('stage')
subdir('course')
