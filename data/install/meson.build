root = meson.project_source_root()
share = get_option('datadir')

# Side by side, as in the checkout, since the tilesets refer to ../../data.
install_subdir(root / 'data', install_dir: share / 'rowhopper',
  exclude_directories: ['source', 'install', 'icons'])
install_subdir(root / 'levels', install_dir: share / 'rowhopper',
  exclude_files: ['proofs/assess', 'proofs/audit', 'proofs/record', 'rowhopper.tiled-session'])
meson.add_install_script('compress-maps', share / 'rowhopper/levels')

install_subdir(root / 'docs', install_dir: share / 'doc/rowhopper', strip_directory: true,
  exclude_files: ['images/rebuild', 'images/run.gif'])
install_man('rowhopper.6')
install_data('rowhopper.desktop', install_dir: share / 'applications')
install_data('completion.bash', rename: 'rowhopper',
  install_dir: share / 'bash-completion/completions')
install_data('completion.zsh', rename: '_rowhopper', install_dir: share / 'zsh/site-functions')
foreach size : ['32', '64', '128', '256']
  install_data(root / 'data/icons/rowhopper-@0@.png'.format(size), rename: 'rowhopper.png',
    install_dir: share / 'icons/hicolor/@0@x@0@/apps'.format(size))
endforeach
