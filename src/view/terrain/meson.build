front_sources += files(
  'faces.c',
  'patch_cache.c',
  'props.c',
  'scenery.c',
  'shading.c',
  'tile_layers.c',
)
