# shellcheck shell=bash
# Running the program under test once, within its limits, and leaving no process behind.

group='' # The process group of the run in progress.

# run_program [OPTION]: runs it on $work/input, into $work/printed and $work/stderr.
# Sets seconds, status and verdict, and fails unless the program exited 0 within its limits.
run_program() {
  local TIMEFORMAT=%2R
  : >"$work/stopped"
  echo unknown >"$work/status"
  set -m # Gives the supervisor a process group of its own, so its "kill 0" reaches only what it started.
  supervise "${1:-}" 2>/dev/null &
  group=$!
  set +m
  { time wait "$group" 2>/dev/null; } 2>"$work/seconds"
  kill_program
  read -r seconds <"$work/seconds"
  read -r status <"$work/status"
  read -r verdict <"$work/stopped" || [ "$status" = 0 ] || verdict='runtime error'
  [ -z "$verdict" ]
}

# Clears group.
kill_program() {
  [ -z "$group" ] || kill -KILL -- "-$group" 2>/dev/null
  group=''
}

# Both of the program's streams need a reader that caps them, but a pipe carries only descriptor 1.
# So 3>&1 names the outer pipe 3, and then the program gets, from left to right:
#   2>&1  standard error into the inner pipe, to keep_errors
#   >&3   standard output into the outer pipe, to keep_output
#   3>&-  no spare copy of that pipe
supervise() {
  trap '' TERM # Inherited by the readers, so that a TERM to the group ends only the program.
  { sleep "$timeout" && stop 'time limit'; } &
  {
    {
      (start_program "$1" <"$work/input" 2>&1 >&3 3>&-)
      echo $? >"$work/status"
      kill -TERM 0 # Stray children would keep the pipes open.
    } | keep_errors
  } 3>&1 | keep_output
}

start_program() {
  trap - TERM
  [ -z "$command" ] || exec "$BASH" -c "$command${1:+ $1}"
  exec "${program[@]}" ${1:+"$1"}
}

# stop VERDICT: TERM first, so that the readers can save what they hold.
stop() {
  [ -s "$work/stopped" ] || echo "$1" >"$work/stopped"
  kill -TERM 0
  { sleep 1 && kill -KILL 0; } &
}

keep_errors() {
  { head -c 4000000; tail -c 4000; } >"$work/stderr"
}

keep_output() {
  local limit=$(($(wc -c <"$work/input") * 16 + 1048576)) # No right answer has 16 bytes for each byte of input.
  head -c "$limit" >"$work/printed"
  [ $(($(wc -c <"$work/printed"))) -lt "$limit" ] || stop 'output limit'
}
