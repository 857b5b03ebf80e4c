front_sources += files(
  'viewer.c',
  'viewer_draw.c',
)
