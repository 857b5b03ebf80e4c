folder_support += files('../view/view_fixture.c')
front_tests += [
  'mixdown',
  'mixer',
  'music_parts',
  'sound_cues',
  'sound_files',
]
