#!/bin/sh
# fuzz.sh FOLDER SECONDS   Runs each fuzzer in FOLDER for that long. `make fuzz` calls this.
#
# What a fuzzer has learnt stays in FOLDER/corpus, and an input that crashes it lands in FOLDER.
# tests/fuzz/NAME.seeds lists folders of first inputs, and LAYER.dict holds a layer's words.
set -eu
folder=$1 seconds=$2
for source in tests/fuzz/*_fuzz.c; do
    name=$(basename "$source" .c)
    mkdir -p "$folder/corpus/$name"
    set -- "$folder/corpus/$name"
    # shellcheck disable=SC2046 # The list is meant to be split.
    [ ! -f "tests/fuzz/$name.seeds" ] || set -- "$@" $(cat "tests/fuzz/$name.seeds")
    dictionary=tests/fuzz/${name%%_*}.dict
    [ ! -f "$dictionary" ] || set -- "$@" "-dict=$dictionary"
    echo "Fuzzing $name for $seconds seconds"
    "$folder/fuzz_$name" -max_total_time="$seconds" -max_len=8192 -timeout=10 -verbosity=0 \
        -print_final_stats=1 -artifact_prefix="$folder/" "$@"
done
