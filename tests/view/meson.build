front_tests += [
]
