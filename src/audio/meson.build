front_sources += files(
  'mixdown.c',
  'mixer.c',
  'music_parts.c',
  'sound_cues.c',
  'sound_files.c',
)
