subdir('menus')

front_sources += files(
  'app.c',
  'course_reel.c',
  'course_venue.c',
  'debug_overlay.c',
  'endless.c',
  'endless_draw.c',
  'feel.c',
  'hear.c',
  'level_reel.c',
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
