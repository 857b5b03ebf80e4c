cli_sources += files(
  'load.c',
  'main.c',
  'messages.c',
  'options.c',
  'render.c',
)
