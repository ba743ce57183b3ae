#!/bin/sh
# usage: tests/fuzz/run.sh [SECONDS] [TARGET...]
# Builds the targets for libFuzzer in build-fuzz/, and runs each in turn.
set -eu
cd "$(dirname "$0")/../.."

seconds=600
case ${1-} in [0-9]*) seconds=$1 && shift ;; esac
# shellcheck disable=SC2046 # one word for each target
[ $# -gt 0 ] || set -- $(ls tests/fuzz/seeds)
for target; do
    [ -d "tests/fuzz/seeds/$target" ] || { echo "There is no target \"$target\"." >&2 && exit 2; }
done

[ -e build-fuzz/build.ninja ] || CC=clang meson setup build-fuzz -Dwindow=disabled \
    -Dbuildtype=debugoptimized -Doptimization=1 -Db_sanitize=address,undefined -Db_lundef=false \
    "-Dc_args=-fsanitize=fuzzer-no-link -fno-sanitize-recover=all"
for target; do echo "tests/fuzz/fuzz_$target"; done | flock build-fuzz xargs ninja -C build-fuzz

TMPDIR=$(mktemp -d /dev/shm/rookery-fuzz-XXXXXX)
export TMPDIR UBSAN_OPTIONS=print_stacktrace=1
trap 'rm -rf "$TMPDIR"' EXIT
mkdir -p build-fuzz/findings
status=0
# Our inputs are few and each covers much, so the entropic schedule would take a third of the time.
for target; do
    log=build-fuzz/$target.log
    mkdir -p "build-fuzz/corpus/$target"
    outcome="nothing found"
    nice -n 19 "build-fuzz/tests/fuzz/fuzz_$target" -max_total_time="$seconds" -max_len=4096 \
        -timeout=60 -rss_limit_mb=2048 -malloc_limit_mb=512 -dict=tests/fuzz/words.dict \
        -len_control=10 -entropic=0 -close_fd_mask=2 -print_funcs=0 -print_final_stats=1 \
        -artifact_prefix="build-fuzz/findings/$target-" \
        "build-fuzz/corpus/$target" "tests/fuzz/seeds/$target" > "$log" 2>&1 ||
        { status=1 && outcome="FAILED: see $log"; }
    echo "$target: $(sed -n 's/^stat::number_of_executed_units: *//p' "$log") inputs, $outcome"
done
exit $status
