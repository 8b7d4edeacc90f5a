# Running the program under test within its limits, and leaving no process behind. A run starts no process but
# the program: one watchdog serves them all, and looks only at a run that has lasted a tenth of a second.

# run_program INPUT [PIPE]: sets seconds, status and verdict, and fails unless the program ended cleanly, in its limits.
# Given a pipe, the program reads that. The watchdog can measure only the file.
run_program() {
  local TIMEFORMAT=%3R stopped_group milliseconds
  : >"$work/stderr"
  { time launch "$@" 2>/dev/null; } 2>"$work/seconds"
  read -r seconds <"$work/seconds"
  read -r stopped_group verdict <"$work/stopped"
  [ "$stopped_group" = "$group" ] || verdict=''
  [ -z "$verdict" ] || : >"$work/stopped"
  group=''
  milliseconds=$((10#${seconds//[.,]/})) # There are always three decimals.
  [[ -n $verdict || $milliseconds -le $limit_in_ms ]] || verdict='time limit'
  if [ -z "$verdict" ] && { [ "$status" != 0 ] || thread_died; }; then verdict='runtime error'; fi
  seconds=${seconds%?}
  empty_run_folder
  runs=$((runs + 1))
  # A virus scanner can hold up a new program's first start.
  if [[ $runs = 1 && $verdict = 'time limit' ]]; then run_program "$@"; else [ -z "$verdict" ]; fi
}

# A Java or Python thread that dies of an uncaught exception leaves the exit status 0.
thread_died() { [[ $language != C && -s $work/stderr ]] && find_dead_thread <"$work/stderr" >/dev/null; }

# As in Java's Exception in thread "main" java.lang.Error, or Python's Exception in thread Thread-1 (main):
find_dead_thread() {
  local pattern='Exception in thread ".*" .*'
  [ "$language" = JAVA ] || pattern+='|^Exception in thread .*:[[:space:]]*$|^Exception ignored in thread started by'
  LC_ALL=C grep -a -E -m 1 -o "$pattern"
}

launch() {
  exec 3<"${2:-$1}" # It stays open, so that what the program left unread can be seen.
  set -m # Gives the program a process group of its own, so that all it starts can be measured and killed.
  start_program <&3 3<&- >"$work/printed" 2>>"$work/stderr" &
  group=$!
  set +m
  printf '%s %s\n%s\0' "$group" "$limit_in_ms" "$1" >"$work/running"
  wait "$group"
  status=$?
  : >"$work/running"
  kill -KILL -- "-$group"
}

start_program() {
  ulimit -c 0
  [ -z "$command" ] || exec "$BASH" -c "$command${option:+ $option}"
  export ONLINE_JUDGE=true
  [ "${program[0]}" != "$work/sanitized.exe" ] || set_up_sanitizer
  cd "$work/run" && exec "${program[@]}" ${option:+"$option"}
}

empty_run_folder() {
  local file
  wrote_file=false
  for file in "$work"/run/* "$work"/run/.[!.]*; do
    [ -e "$file" ] || continue
    wrote_file=true stray_file=${file##*/}
    rm -rf "$file"
  done
}

start_watchdog() {
  local whole fraction
  IFS=. read -r whole fraction <<<"$timeout"
  fraction=${fraction}000 # Its first three digits are milliseconds. 10# keeps a leading zero from meaning octal.
  limit_in_ms=$((10#${whole:-0} * 1000 + 10#${fraction:0:3}))
  : >"$work/stopped"
  set -m
  watch </dev/null >/dev/null 2>&1 &
  watchdog=$!
  set +m
  disown "$watchdog"
}

stop_processes() {
  kill -KILL -- ${group:+"-$group"} ${watchdog:+"-$watchdog"} 2>/dev/null
  group='' watchdog=''
}

# The watchdog. Its ticks run slow, so it stops a program a little late, and run_program goes by the measured time.
watch() {
  local input watched='' ticks=0
  while sleep 0.1 && kill -0 $$; do
    { read -r group limit_in_ms && IFS='' read -r -d '' input; } <"$work/running" || continue
    if [ "$group" = "$watched" ]; then ticks=$((ticks + 1)); else watched=$group ticks=0; fi
    [ "$ticks" -gt 0 ] || continue
    if printed_too_much "$input"; then
      stop 'output limit'
    elif holds_too_much; then
      stop 'memory limit'
    elif [ $((ticks * 100)) -ge "$limit_in_ms" ]; then
      stop 'time limit'
    fi
    shorten_errors
  done
  stop_processes # The judge itself was killed.
}

# A flood on standard error fails nothing, but must fill neither the disk nor the tools' memory.
# The program appends, so its last words still arrive.
shorten_errors() {
  local ends
  [ "$(wc -c <"$work/stderr")" -gt 8000000 ] || return
  ends=$({
    head -c 4000 "$work/stderr"
    echo
    head -c 8000000 "$work/stderr" | find_dead_thread # Reading to the end would chase the flood.
    tail -c 4000 "$work/stderr"
  } | LC_ALL=C tr -d '\000')
  printf '%s\n' "$ends" >"$work/stderr"
}

stop() {
  echo "$group $1" >"$work/stopped"
  kill -KILL -- "-$group"
}

# printed_too_much INPUT: no right answer has 16 bytes for each byte of input.
printed_too_much() {
  local printed_size input_size # Named, since an empty $(...) in a sum is an error that would end the watchdog.
  printed_size=$(wc -c <"$work/printed")
  ((printed_size > 1048576)) || return
  input_size=$(wc -c <"$1")
  ((printed_size >= 1048576 + input_size * 16))
}

# Java's limit is its heap's, since uncollected garbage is no fault; here it has room for the JVM besides.
holds_too_much() {
  local most=$memory
  [[ -n $most && $windows = false ]] || return
  [ "$language" != JAVA ] || most=$((most + 256))
  ps -A -o pgid= -o rss= |
    awk -v group="$group" -v most="$most" '$1 == group { held += $2 } END { exit (held <= most * 1024) }'
}
