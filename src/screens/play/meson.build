front_sources += files(
  'credits_mode.c',
  'cutscene_screen.c',
  'endless_mode.c',
  'level_mode.c',
  'playing.c',
  'talk.c',
)
