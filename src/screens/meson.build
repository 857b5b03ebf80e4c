subdir('menus')

front_sources += files(
  'app.c',
  'debug_overlay.c',
  'feel.c',
  'hear.c',
  'loop.c',
  'notices.c',
  'playing.c',
  'playing_draw.c',
  'stack.c',
  'tools.c',
  'tuning_panel.c',
  'venue.c',
  'viewer.c',
  'viewer_draw.c',
)
