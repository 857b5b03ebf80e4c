front_sources += files(
  'fit.c',
  'scaler.c',
  'screenshot.c',
  'system.c',
  'window.c',
)
