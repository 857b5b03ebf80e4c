front_sources += files(
  'assets.c',
  'font.c',
  'image_load.c',
  'level_assets.c',
  'manifest.c',
  'sprite_load.c',
  'theme.c',
)
