# Each folder lists its test programs by name: 'run' in sim/ is sim/test_run.c, and runs as
# `meson test sim/run`. Those in front_tests link SDL.
cmocka = dependency('cmocka')

test_env = environment({
  'CMOCKA_MESSAGE_OUTPUT': 'TAP',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
  'SDL_VIDEODRIVER': 'dummy',
  'SDL_AUDIODRIVER': 'dummy',
  'ROWHOPPER_CORPUS': get_option('corpus'),
  'ROWHOPPER_CORE_FOLDERS': ' '.join(core_folders),
  'ROWHOPPER_FRONT_FOLDERS': ' '.join(front_folders + ['cli']),
})
test_args = [
  '-DSOURCE_DIR="@0@"'.format(meson.project_source_root()),
  '-DROWHOPPER_PROGRAM="@0@"'.format(meson.project_build_root() / 'rowhopper'),
]
test_headers = include_directories('.')

tap = find_program('support/tap')

subdir('support')

foreach folder : core_folders + front_folders + ['cli', 'structure']
  core_tests = []
  front_tests = []
  folder_support = [] # sources that the folder's tests share
  link_args = {} # for each test that needs any
  subdir(folder)
  foreach name : core_tests + front_tests
    program = executable('@0@_@1@'.format(folder, name),
      folder / 'test_@0@.c'.format(name), folder_support,
      dependencies: [support, name in front_tests ? front : core],
      link_args: link_args.get(name, []))
    test(folder / name, tap, args: program, suite: folder, protocol: 'tap', env: test_env,
      priority: name == 'whole_game' ? 1 : 0, # The longest starts first.
      timeout: 600, depends: folder == 'cli' ? rowhopper : [])
  endforeach
endforeach

subdir('bench')
subdir('fuzz')
executable('row_frames', 'view/row_frames.c', 'view/proof_run.c', 'view/view_fixture.c',
  dependencies: [support, front])
