# Each target is a libFuzzer program with -Dfuzz=true, and otherwise a test of cases/NAME.
foreach name : ['tmx', 'json', 'sketch', 'pack', 'script', 'replay', 'settings', 'progress', 'tuning',
  'cutscene']
  sources = ['fuzz_@0@.c'.format(name), 'fuzz.c']
  private_headers = include_directories('../../src')
  if get_option('fuzz')
    executable('fuzz_' + name, sources, include_directories: private_headers,
      dependencies: support, link_args: '-fsanitize=fuzzer')
  else
    test('fuzz' / name,
      executable('fuzz_' + name, sources, 'run_cases.c', include_directories: private_headers,
        dependencies: support),
      args: meson.current_source_dir() / 'cases' / name,
      suite: 'fuzz', protocol: 'tap', env: test_env, timeout: 600)
  endif
endforeach
