front_sources += files(
  'devices.c',
  'pads.c',
  'presses.c',
  'prompts.c',
  'rumble.c',
  'swipes.c',
)
