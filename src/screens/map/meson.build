front_sources += files(
  'journey.c',
  'journey_draw.c',
)
