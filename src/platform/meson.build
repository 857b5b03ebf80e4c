front_sources += files(
  'fit.c',
  'screenshot.c',
  'system.c',
  'window.c',
)
