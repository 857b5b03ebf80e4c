front_sources += files(
  'assets.c',
  'cutscene_art.c',
  'font.c',
  'image_load.c',
  'level_assets.c',
  'manifest.c',
  'route_file.c',
  'route_layout.c',
  'route_map.c',
  'sprite_load.c',
  'theme.c',
)
