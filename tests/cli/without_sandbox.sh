#!/bin/sh
# Stands for $CARDGAME on a machine that has no sandbox, and adds --no-sandbox to `check`.
flag=--no-sandbox
for word; do
  shift
  set -- "$@" "$word"
  if [ "$word" = check ] && [ -n "$flag" ]; then
    set -- "$@" "$flag"
    flag=
  fi
done
exec "$CARDGAME" "$@"
