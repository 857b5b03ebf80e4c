front_sources += files(
  'install.c',
  'tiled_map.c',
  'tiled_project.c',
)
