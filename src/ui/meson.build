front_sources += files(
  'label.c',
)
