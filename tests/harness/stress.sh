# shellcheck shell=bash
# Judging random mazes against the oracle, then shrinking and saving the first failure.

# The --stress mode. Sets seed if none was given, and passed.
stress() {
  echo "Trying $count random inputs with --seed ${seed:=$RANDOM}"
  try_random_inputs "$count" "$seed" || shrink_and_report 60
  passed=$tried
}

# Follows the built-in cases, and counts as one more. Sets verdict and seconds.
brief_stress() {
  if try_random_inputs 60 43; then
    verdict=pass seconds=''
    report "$tried random inputs"
  else
    shrink_and_report 4
  fi
}

# try_random_inputs COUNT SEED: sets tried to how many passed, and fails at the first that does not.
try_random_inputs() {
  local last
  for ((tried = 0; tried < $1; tried++)); do
    if ((tried % 100 == 0)); then
      last=$((tried + 100 < $1 ? tried + 100 : $1))
      make_batch generate $((tried + 1)) "$last" "$2" "$loops" "$strict"
    fi
    progress "Input $((tried + 1)) of $1"
    try_input $((tried + 1)) || break
  done
  progress
  [ "$tried" -eq "$1" ]
}

# make_batch COMMAND ARGUMENT...: has the tool write numbered cases into an empty $work/batch.
make_batch() {
  rm -rf "$work/batch" && mkdir "$work/batch"
  find_format "$work/batch/1.in"
  tool "$1" "$format" "${@:2}" || build_failed 'cannot make mazes'
}

# try_input NUMBER: judges that case of the batch, and keeps a failure as $work/failing.in and .out.
try_input() {
  judge "$work/batch/$1.in" && return
  cp "$work/batch/$1.in" "$work/failing.in" && cp "$work/batch/$1.out" "$work/failing.out"
  return 1
}

# shrink_and_report SECONDS
shrink_and_report() {
  local deadline=$((SECONDS + $1)) round=1
  echo "Random input $((tried + 1)): $verdict. Shrinking it..."
  while shrink_once "$round" "$deadline"; do round=$((round + 1)); done
  progress
  save_and_report
}

# shrink_once ROUND DEADLINE: succeeds if a simpler input fails too, and has replaced $work/failing.in.
shrink_once() {
  local number
  make_batch shrink
  for ((number = 1; SECONDS < $2; number++)); do
    [ -f "$work/batch/$number.in" ] || break
    progress "Shrinking: round $1, candidate $number"
    try_input "$number" || return 0
  done
  return 1
}

# Sets verdict.
save_and_report() {
  local saved replay=("$0")
  saved=$root/tests/failures/$(tool name "$format") || build_failed 'cannot name the failure'
  saved=${saved#"$PWD"/}
  { mkdir -p "${saved%/*}" && cp "$work/failing.in" "$saved.in" && cp "$work/failing.out" "$saved.out"; } ||
    die "cannot save $saved.in; check its folder"
  ! judge "$saved.in" || verdict='failed only once'
  report "$saved.in"
  replay+=(${solution:+--solution "$solution"} ${command:+--command "$command"} --timeout "$timeout")
  ! $textbook || replay+=(--textbook)
  ! $strict || replay+=(--strict)
  echo "Replay:$(printf ' %q' "${replay[@]}" "$saved.in")"
}
