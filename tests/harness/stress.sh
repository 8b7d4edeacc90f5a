# Judging random mazes against the oracle, then shrinking and saving the first failure.

# The --stress mode. Its inputs are made a hundred at a time.
stress() {
  local last
  find_format "$work/batch/1.in"
  echo "Trying $count random inputs with --seed ${seed:=$RANDOM}"
  while [[ $tried -lt $count && $failed -eq 0 ]]; do
    last=$((tried + 100 < count ? tried + 100 : count))
    make_batch generate format="$format" first=$((tried + 1)) last="$last" seed="$seed" loops="$loops" strict="$strict"
    try_inputs_up_to "$last" || shrink_and_report 60
  done
  passed=$tried
}

# Follows the built-in cases, and counts as one more. Its inputs are stored, so that a pass needs no JVM.
brief_stress() {
  local inputs
  find_format "$work/batch/1.in"
  cached batch make_batch after-ladder format="$format" strict="$strict"
  inputs=("$work"/batch/*.in)
  count=${#inputs[@]}
  if try_inputs_up_to "$count"; then
    verdict=pass seconds=''
    report "$tried random inputs"
  else
    shrink_and_report 4
  fi
}

# Adds to tried, and fails at the first input that does not pass.
try_inputs_up_to() {
  for (( ; tried < $1; tried++)); do
    progress "Input $((tried + 1)) of $count"
    try_input $((tried + 1)) || break
  done
  progress
  [ "$tried" -eq "$1" ]
}

# make_batch ARGUMENT...: has the tool write numbered cases into an empty $work/batch.
make_batch() {
  rm -rf "$work/batch" && mkdir "$work/batch"
  tool "$@"
}

# try_input NUMBER: judges that case of the batch, and keeps a failure as $work/failing.in and .out.
try_input() {
  judge "$work/batch/$1.in" && return
  cp "$work/batch/$1.in" "$work/failing.in" && cp "$work/batch/$1.out" "$work/failing.out"
  return 1
}

# shrink_and_report SECONDS
shrink_and_report() {
  echo "Random input $((tried + 1)): $verdict. Shrinking it..." \
    "第 $((tried + 1)) 个随机输入未通过，正在缩小反例；之后可用 Replay 后面的命令重现。"
  shrink "$1"
  save_and_report
}

# shrink SECONDS: spends only a copy of the sanitizer's time, since the saved input's run may need it too.
shrink() {
  local deadline=$((SECONDS + $1)) round=1 sanitizer_ms=$sanitizer_ms unsanitized
  while shrink_once "$round" "$deadline"; do round=$((round + 1)); done
  progress
}

# shrink_once ROUND DEADLINE: succeeds if a simpler input fails too, and has replaced $work/failing.in.
shrink_once() {
  local number
  make_batch shrink format="$format" strict="$strict"
  for ((number = 1; SECONDS < $2; number++)); do
    [ -f "$work/batch/$number.in" ] || break
    progress "Shrinking: round $1, candidate $number"
    try_input "$number" || return 0
  done
  return 1
}

save_and_report() {
  local name saved replay=(bash "$script")
  name=$(tell name format="$format") || exit
  # A checkout may be read-only.
  save_as "$root/tests/failures/$name" || save_as "$work-failure/$name" ||
    die "cannot save $saved.in; check its folder. 无法保存，请检查文件夹。"
  ! judge "$saved.in" || verdict='failed only once'
  report "$saved.in"
  replay+=(${solution:+--solution "$solution"} ${command:+--command "$command"} --timeout "$timeout")
  [ -z "$memory" ] || replay+=(--memory "$memory")
  ! $textbook || replay+=(--textbook --order "$order")
  ! $strict || replay+=(--strict)
  [[ $language != C || -z ${CC:-}${CXX:-} ]] || replay=(env ${CC:+"CC=$CC"} ${CXX:+"CXX=$CXX"} "${replay[@]}")
  echo "Replay:$(printf ' %q' "${replay[@]}" "$saved.in")"
}

# save_as STEM: sets the caller's saved.
save_as() {
  saved=${1#"$PWD"/}
  mkdir -p "${saved%/*}" && write_whole "$saved.out" <"$work/failing.out" && write_whole "$saved.in" <"$work/failing.in"
} 2>/dev/null
