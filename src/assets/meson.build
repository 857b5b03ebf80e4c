front_sources += files(
  'assets.c',
  'cutscene_art.c',
  'font.c',
  'image_load.c',
  'level_assets.c',
  'manifest.c',
  'sprite_load.c',
  'theme.c',
)
