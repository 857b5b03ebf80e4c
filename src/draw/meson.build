front_sources += files(
  'atlas.c',
  'cache_key.c',
  'canvas.c',
  'colour.c',
  'image.c',
  'image_draw.c',
  'renderer.c',
  'sprite.c',
  'variant.c',
)
