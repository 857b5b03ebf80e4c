front_sources += files(
  'faces.c',
  'moving_planes.c',
  'patch_cache.c',
  'props.c',
  'scenery.c',
  'shading.c',
  'tile_layers.c',
)
