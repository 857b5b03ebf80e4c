folder_support += files('../view/studio.c')
front_tests += [
  'mixdown',
  'mixer',
  'sound_cues',
  'sound_files',
]
