front_sources += files(
  'row_cues.c',
  'sky.c',
  'stage_art.c',
)
