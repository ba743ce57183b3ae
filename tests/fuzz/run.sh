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

# Every input is text or bytes, which the tracing of wider comparisons slows down and does not guide.
if [ -e build-fuzz/build.ninja ]; then step=configure; else step=setup; fi
CC=clang meson $step build-fuzz -Dwindow=disabled -Dbuildtype=debugoptimized \
    -Db_sanitize=address,undefined -Db_lundef=false "-Dc_args=-fsanitize=fuzzer-no-link \
    -fno-sanitize-coverage=trace-cmp,indirect-calls -fno-sanitize-recover=all"
for target; do echo "tests/fuzz/fuzz_$target"; done | flock build-fuzz xargs ninja -C build-fuzz

TMPDIR=$(mktemp -d /dev/shm/rookery-fuzz-XXXXXX)
# To see where a block was allocated and freed, replay the finding by itself. With fewer than two
# frames, leaks would go unreported.
export TMPDIR UBSAN_OPTIONS=print_stacktrace=1 ASAN_OPTIONS=malloc_context_size=2:quarantine_size_mb=16
trap 'rm -rf "$TMPDIR"' EXIT
mkdir -p build-fuzz/findings
status=0
# Our inputs are few and each covers much, so the entropic schedule would take a third of the time.
for target; do
    log=build-fuzz/$target.log
    mkdir -p "build-fuzz/corpus/$target"
    outcome="nothing found"
    # An input costs as much as it has lines, so keep the shortest that reaches each edge. Almost any
    # longer input takes some edge a new number of times, which is no reason to keep it.
    case $target in
        commands | gmcp | save | scripts | telnet) keep="-shrink=1 -use_counters=0" ;;
        *) keep= ;;
    esac
    # shellcheck disable=SC2086 # one word for each option
    (
        trap times EXIT
        nice -n 19 "build-fuzz/tests/fuzz/fuzz_$target" -max_total_time="$seconds" -max_len=4096 \
            -timeout=60 -rss_limit_mb=2048 -malloc_limit_mb=512 -dict=tests/fuzz/words.dict \
            -len_control=10 -entropic=0 -close_fd_mask=2 -print_funcs=0 -print_final_stats=1 \
            -artifact_prefix="build-fuzz/findings/$target-" $keep \
            "build-fuzz/corpus/$target" "tests/fuzz/seeds/$target"
    ) > "$log" 2>&1 || { status=1 && outcome="FAILED: see $log"; }
    inputs=$(sed -n 's/^stat::number_of_executed_units: *//p' "$log")
    cpu=$(tail -n 1 "$log" | awk -F '[ms ]+' '{ printf "%.1f", ($1 + $3) * 60 + $2 + $4 }')
    echo "$target: $inputs inputs in $cpu CPU seconds, $outcome"
done
exit $status
