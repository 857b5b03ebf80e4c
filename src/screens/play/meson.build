front_sources += files(
  'endless_mode.c',
  'level_mode.c',
  'playing.c',
  'talk.c',
)
