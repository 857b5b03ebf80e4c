front_sources += files(
  'cutscene_screen.c',
  'endless_mode.c',
  'level_mode.c',
  'playing.c',
  'talk.c',
)
