front_sources += files(
  'canvas.c',
  'image.c',
  'spans.c',
  'sprite.c',
)
