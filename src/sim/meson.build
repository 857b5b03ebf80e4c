core_sources += files(
  'events.c',
  'history.c',
  'inspect.c',
  'names.c',
  'site.c',
  'step.c',
  'tuning_file.c',
  'tuning_sections.c',
  'world_hash.c',
)
subdir('hero')
subdir('movers')
subdir('things')
subdir('stage')
subdir('endless')
