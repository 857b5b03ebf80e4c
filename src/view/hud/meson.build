front_sources += files(
  'boss_bar.c',
  'bubble.c',
  'hud.c',
  'speech_box.c',
)
