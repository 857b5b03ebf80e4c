front_sources += files(
  'bubble.c',
  'hud.c',
)
