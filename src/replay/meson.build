core_sources += files(
  'contents.c',
  'course_film.c',
  'course_playback.c',
  'playback.c',
  'recorder.c',
  'replay.c',
  'replay_file.c',
  'rerun.c',
  'script.c',
  'wire.c',
)
