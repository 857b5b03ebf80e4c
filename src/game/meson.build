core_sources += files(
  'campaign.c',
  'clock.c',
  'ghost.c',
  'keep_place.c',
  'playthrough.c',
  'start.c',
  'tuning_save.c',
  'watch.c',
)
