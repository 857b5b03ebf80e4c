front_sources += files(
  'cover_fade.c',
  'particles.c',
  'screen_effects.c',
  'zoom_out.c',
)
