# `meson test --benchmark -v` prints ratios. Nothing here passes or fails on time.
foreach name : ['tick', 'scale']
  benchmark(name, executable('bench_' + name, 'bench_@0@.c'.format(name), 'bench.c',
    dependencies: [support, front]), timeout: 600)
endforeach
