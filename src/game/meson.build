core_sources += files(
  'campaign.c',
  'clock.c',
  'endless_play.c',
  'playthrough.c',
  'rival.c',
  'start.c',
  'transplant.c',
  'tuning_save.c',
  'watch.c',
)
