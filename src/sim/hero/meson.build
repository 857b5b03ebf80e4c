core_sources += files(
  'body.c',
  'ground.c',
  'hero.c',
  'intent.c',
  'senses.c',
  'steps.c',
  'support.c',
  'tunables.c',
)
