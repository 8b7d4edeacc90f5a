# Looking for luck in a pass: a bad access or unset memory that did no harm here, or a recursion that needs this
# judge's large stack.

# run_sanitized INPUT: runs C or C++ that has passed this case again, if there is time left for that. Sets the caller's
# proved to the verdict that this run proves, or to nothing: a timeout or another crash may be the sanitizer's doing.
run_sanitized() {
  local program verdict status seconds wrote_file whitespace_forgiven limit_in_ms=3000
  proved=''
  [ "$language" = C ] || return 0
  if [ "$sanitizer_ms" -le 0 ] || ! choose_sanitized_program; then
    sanitizer_ms=0 unsanitized=true
    return
  fi
  run_program "$1"
  if saw_bad_access; then
    proved='runtime error'
  elif [ -z "$verdict" ] && ! is_identical && ! compare; then # output_matches leaves no texts of a long output.
    proved='wrong answer'
  else
    [ -z "$verdict" ] || unsanitized=true
    [ -n "$suspect_index" ] || read -r suspect_index <"$work/findings"
    # Each run earns it a little more time, so one that hangs or crawls, and proves nothing, is soon dropped.
    sanitizer_ms=$((sanitizer_ms + 50 - 10#${seconds//[.,]/} * 10))
  fi
}

# Whether the sanitizer saw a bad access in the latest run. Its report, or else its suspicions, go to $work/findings.
saw_bad_access() {
  [ -s "$work/stderr" ] && LC_ALL=C name=${solution##*/} awk -f "$root/tests/harness/findings.awk" <"$work/stderr"
} >"$work/findings"

# In the program's own process. The sanitizer must not stop at lesser faults, or run out of stack with its larger
# frames. A Mac allows a stack of just under 64 MB.
set_up_sanitizer() {
  export UBSAN_OPTIONS='' LSAN_OPTIONS=''
  export ASAN_OPTIONS=detect_leaks=0:detect_container_overflow=0:detect_stack_use_after_return=0
  ASAN_OPTIONS+=:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0
  # An odd byte is true even by its lowest bit. Filling all of a huge block would break the memory limit.
  ASAN_OPTIONS+=:malloc_fill_byte=1:max_malloc_fill_size=4194304
  # Linux's clang may come without its own tool for naming the line.
  [ ! -x /usr/bin/addr2line ] || ASAN_OPTIONS+=:external_symbolizer_path=/usr/bin/addr2line
  ulimit -S -s 64000 2>/dev/null
}

# sanitize_ladder INPUT...: these passed. It comes after the whole ladder, so that a wrong answer is told first.
sanitize_ladder() {
  [ "$language" = C ] || return 0
  local input proved
  for input in "$@"; do
    is_counted "$input" || continue
    find_expected "$input" && follow_order
    run_sanitized "$input"
    [ -n "$proved" ] || continue
    judge "$input" && continue
    passed=$((passed - 1)) rung=${input##*/}
    echo "This case passed above, then ran again with the compiler's checks on. 下面的用例刚才已通过，随后开启编译器的检查又运行了一次。"
    report "$input"
    return
  done
}

# The finding is like: my.c:9:54: runtime error: index 100 out of bounds for type 'int [100][100]'
note_suspect_index() {
  local LC_ALL=C pattern=':([0-9]+):[0-9]+: runtime error: index (-?[0-9]+) '
  [[ $failed -eq 0 && $suspect_index =~ $pattern ]] || return 0
  local file=${solution##*/} line=${BASH_REMATCH[1]} index=${BASH_REMATCH[2]}
  notes+=("at $file:$line the index $index is outside its array. It did no harm here, but test the bounds first, \
unless only an address is meant. $file 第 $line 行的下标 $index 超出了数组范围；在这里没有造成错误，但应先判断边界（若只是计算地址，可以忽略）。")
}

# Which way round a room takes a search deepest depends on its order. Calls may take more stack interpreted or
# compiled, and in an ordinary run the JIT's timing mixes the two, so each is tried on its own.
note_deep_recursion() {
  [[ $language = JAVA && $strict = false ]] || return 0
  local input
  for input in "${cases[@]}"; do
    [[ ${input##*/} = *room-100x100* ]] || continue
    overflows_usual_stack "$input" -Xint || overflows_usual_stack "$input" -Xbatch -XX:TieredStopAtLevel=3 || continue
    notes+=("on ${input##*/} the recursion can overflow Java's usual 1 MB stack. It passed on 32 MB here, and \
the real judge's is unknown, so run it in new Thread(null, task, \"\", 1 << 26), or search with a queue. \
递归太深，在常见的 1 MB 栈上可能溢出，而正式评测的栈大小未知；请放到 new Thread(null, task, \"\", 1 << 26) 里运行，或改用队列搜索。")
    return
  done
}

# overflows_usual_stack INPUT JVM_OPTION...
overflows_usual_stack() {
  local on_usual_stack=("${program[@]/#-Xss*/-Xss1m}")
  local verdict status seconds wrote_file program
  program=("$java" "${@:2}" "${on_usual_stack[@]:1}")
  ! judge "$1" && LC_ALL=C grep -q StackOverflowError "$work/stderr"
}
