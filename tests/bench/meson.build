# `meson test --benchmark -v` prints ratios. Nothing here passes or fails on time.
foreach name : ['tick', 'scale', 'assess']
  benchmark(name, executable('bench_' + name, 'bench_@0@.c'.format(name), 'bench.c',
    dependencies: [support, front]), timeout: name == 'assess' ? 3600 : 600)
endforeach

frame_log = shared_module('frame_log', 'frame_log.c',
  dependencies: [sdl, meson.get_compiler('c').find_library('dl', required: false)])
benchmark('peer', find_program('peer.py'), args: [rowhopper, frame_log], timeout: 900)
