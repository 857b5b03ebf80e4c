front_sources += files(
  'ground_probe.c',
  'level_style.c',
  'row_cues.c',
  'sky.c',
  'skyline.c',
  'stage_art.c',
  'terrain_cover.c',
)
