front_sources += files(
  'bubble.c',
  'hud.c',
  'speech_box.c',
)
