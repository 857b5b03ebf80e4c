core_tests += [
]
