#!/bin/sh
# Records the built-in traces again. Needs valgrind, sqlite3, perl and gcc.
set -eu
cd "$(dirname "$0")"
log=$(mktemp)
trap 'rm -f "$log"' EXIT

record() {
    name=$1
    shift
    # With no quarantine, memcheck reuses addresses, and the log compresses better.
    env -i PATH=/usr/bin:/bin PERL_HASH_SEED=1 \
        valgrind --trace-malloc=yes --freelist-vol=0 --undef-value-errors=no --log-file="$log" "$@" >/dev/null
    # Of the commentary, only the banner and the heap summary stay: the rest names paths.
    grep -E '^--|Memcheck,|Using Valgrind|in use at exit|total heap usage' "$log" |
        sed -E 's/^(--|==)[0-9]+/\11/' | gzip -9n >"../resources/dev/heaplab/trace/$name.log.gz"
}

record sqlite sqlite3 -init /dev/null :memory: <orders.sql
record perl perl word-index.pl
record cc1 "$(gcc -print-prog-name=cc1)" -quiet -O2 -frandom-seed=1 -nostdinc containers.c -o /dev/null
