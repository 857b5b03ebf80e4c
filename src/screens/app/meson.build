front_sources += files(
  'app.c',
  'loop.c',
  'notices.c',
  'play_scene.c',
  'stack.c',
)
