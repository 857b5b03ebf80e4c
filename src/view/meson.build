front_sources += files(
  'camera.c',
  'camera_target.c',
  'compose.c',
  'difficulty_curve.c',
  'overview.c',
  'overview_marks.c',
  'run_framing.c',
  'view_cutscene.c',
  'view_draw.c',
  'view_setup.c',
  'view_tick.c',
)
subdir('common')
subdir('terrain')
subdir('actors')
subdir('effects')
subdir('hud')
