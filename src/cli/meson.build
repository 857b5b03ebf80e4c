cli_sources += files(
  'launch.c',
  'load.c',
  'main.c',
  'messages.c',
  'options.c',
  'play.c',
  'render.c',
)
