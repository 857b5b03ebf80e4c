core_sources += files(
  'contents.c',
  'film.c',
  'playback.c',
  'recorder.c',
  'replay.c',
  'replay_file.c',
  'run.c',
  'script.c',
  'wire.c',
)
