core_sources += files(
  'playback.c',
  'recorder.c',
  'replay.c',
  'rerun.c',
  'script.c',
)
