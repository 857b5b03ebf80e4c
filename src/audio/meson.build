front_sources += files(
  'mixdown.c',
  'mixer.c',
  'sound_cues.c',
  'sound_files.c',
)
