#!/usr/bin/env bash
# Says how many files an older llvm-as accepts after `llup upgrade --to RELEASE`, and fails below 99%.
#
#     scripts/older-targets.sh LLUP RELEASE FOLDER...
set -euo pipefail
llup=$1 release=$2
shift 2
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp -r "$@" "$work"
"$llup" upgrade --quiet --to "$release" "$work" 2>/dev/null || [ $? = 1 ]

all=$(find "$work" -name '*.ll' | wc -l)
accepted=$(find "$work" -name '*.ll' -print0 |
  xargs -0 -P "$(nproc)" -n 100 bash -c 'for file; do "$0" "$file" -o /dev/null 2>/dev/null && echo; done; true' "llvm-as-$release" |
  wc -l)
echo "llvm-as-$release accepts $accepted of $all"
[ $((accepted * 100)) -ge $((all * 99)) ]
