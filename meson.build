project('rowhopper', 'c',
  version: '1.0.0',
  meson_version: '>=0.56.0',
  default_options: ['c_std=c11', 'warning_level=3', 'buildtype=debugoptimized'],
)

cc = meson.get_compiler('c')
add_project_arguments(
  '-D_GNU_SOURCE',
  cc.get_supported_arguments(
    '-ffp-contract=off', # fused multiply-adds would make replays depend on the compiler
    '-Wshadow', '-Wstrict-prototypes', '-Wmissing-prototypes', '-Wformat=2', '-Wvla',
    '-Wno-missing-field-initializers', '-Wno-format-truncation',
  ),
  language: 'c',
)

# What the C library of a system names differently. Larger differences are in src/platform.
if host_machine.system() == 'darwin'
  add_project_arguments('-D_DARWIN_C_SOURCE', '-Dst_mtim=st_mtimespec', language: 'c')
endif

if get_option('fuzz')
  add_project_arguments('-fsanitize=fuzzer-no-link', language: 'c')
endif

chipmunk = dependency('chipmunk', required: false)
if not chipmunk.found()
  chipmunk = cc.find_library('chipmunk', has_headers: ['chipmunk/chipmunk.h'])
endif
sdl = dependency('sdl2', version: '>=2.0.20', include_type: 'system')
core_libraries = [
  chipmunk,
  cc.find_library('m', required: false),
  dependency('expat'),
  dependency('libcjson', version: '>=1.7.14', include_type: 'system'),
  dependency('libutf8proc'),
  dependency('libzip', version: '>=1.7.0'),
  dependency('libzstd'),
  sdl, # only to convert text, find folders and start threads
  dependency('zlib'),
]
front_libraries = [
  dependency('SDL2_image', version: '>=2.0.5', include_type: 'system'),
  dependency('SDL2_mixer', version: '>=2.0.4', include_type: 'system'),
  dependency('vorbisfile'), # for music in parts
]
headers = include_directories('include')

subdir('src')
rowhopper = executable('rowhopper', cli_sources, dependencies: front, install: true,
  c_args: '-DROWHOPPER_VERSION="@0@"'.format(meson.project_version()))

subdir('data/install')
if get_option('tests')
  subdir('tests')
endif
