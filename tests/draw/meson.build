folder_support += files('../view/view_fixture.c')
front_tests += [
  'image_draw',
  'sprite',
]
