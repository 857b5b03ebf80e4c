front_sources += files(
  'assets.c',
  'canvas.c',
  'font.c',
  'image.c',
  'label.c',
  'sky.c',
  'spans.c',
  'sprite.c',
  'sprite_load.c',
  'theme.c',
)
