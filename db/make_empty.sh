#!/bin/sh
# Runs the migrations on a new database: make_empty.sh SQLITE3 OUTPUT MIGRATION...
set -eu
shell=$1
output=$2
shift 2
rm -f "$output"
# Triggers are off, as on our own connections. The origin is fixed so that builds are repeatable.
{
    echo '.dbconfig enable_trigger off'
    echo 'PRAGMA synchronous = OFF; BEGIN;'
    cat "$@"
    echo 'UPDATE origin SET number = 0; COMMIT; VACUUM;'
} | "$shell" -init /dev/null -bail "$output" > /dev/null
