subdir('menus')

front_sources += files(
)
