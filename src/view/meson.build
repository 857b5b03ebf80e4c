front_sources += files(
  'camera.c',
  'compose.c',
  'overview.c',
  'view_draw.c',
  'view_setup.c',
  'view_tick.c',
)
subdir('common')
subdir('terrain')
subdir('actors')
subdir('effects')
subdir('hud')
