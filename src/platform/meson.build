front_sources += files(
  'fit.c',
  'scaler.c',
  'screenshot.c',
  'window.c',
)
