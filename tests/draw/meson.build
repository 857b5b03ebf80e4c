folder_support += files('../view/studio.c')
front_tests += [
  'sprite',
]
