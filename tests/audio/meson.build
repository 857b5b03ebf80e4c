folder_support += files('../view/view_fixture.c')
front_tests += [
  'mixdown',
  'mixer',
  'sound_cues',
  'sound_files',
]
