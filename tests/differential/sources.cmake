# Of differential_main, which is built for Windows too.
hh_glob(differential_sources
        tests/differential/compare.c tests/differential/expression.c tests/differential/generate*.c
        tests/differential/patch_tables.c tests/differential/reduce.c tests/support/direct.c
        tests/support/primitive_sets.c)
