core_tests += ['campaign', 'clock', 'playthrough', 'reload', 'tuning_save']
