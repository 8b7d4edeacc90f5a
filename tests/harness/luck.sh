# Looking for luck in a pass: a bad index that did no harm here, or a recursion that needs this judge's large stack.

# has_bad_access INPUT: whether the sanitizer finds one in C or C++, and has left its report in $work/bad-access.
# However else that run ends, it may be the sanitizer's doing, so it fails nothing.
has_bad_access() {
  local program verdict status seconds wrote_file limit_in_ms=3000
  [ "$language" = C ] || return
  if [ "$sanitizer_ms" -gt 0 ] && choose_sanitized_program; then
    run_program "$1"
    [ -s "$work/stderr" ] && LC_ALL=C name=${solution##*/} \
      awk -f "$root/tests/harness/bad-access.awk" "$work/source" "$work/stderr" >"$work/bad-access" && return
    # Each run earns it a little more time, so one that hangs or crawls, and finds nothing, is soon dropped.
    sanitizer_ms=$((sanitizer_ms + 50 - 10#${seconds//[.,]/} * 10))
    [ -n "$verdict" ] || return
  else
    sanitizer_ms=0
  fi
  unsanitized=true
  return 1
}

# In the program's own process. The sanitizer must not stop at lesser faults, fill new memory with garbage, or run out
# of stack with its larger frames. A Mac allows a stack of just under 64 MB.
set_up_sanitizer() {
  export UBSAN_OPTIONS='' ASAN_OPTIONS=detect_leaks=0:detect_container_overflow=0:detect_stack_use_after_return=0
  ASAN_OPTIONS+=:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:max_malloc_fill_size=0
  # Linux's clang may come without its own tool for naming the line.
  [ ! -x /usr/bin/addr2line ] || ASAN_OPTIONS+=:external_symbolizer_path=/usr/bin/addr2line
  ulimit -S -s 64000 2>/dev/null
}

# Whether the verdict that was just set is for a bad access in a run that was otherwise right.
was_lucky() { [[ $language = C && $verdict = 'runtime error' && $status = 0 ]]; }

# sanitize_ladder INPUT...: these passed. It comes after the whole ladder, so that a wrong answer is told first.
sanitize_ladder() {
  local input
  for input in "$@"; do
    has_bad_access "$input" || continue
    is_counted "$input" || continue
    judge "$input" && continue
    passed=$((passed - 1)) rung=${input##*/}
    report "$input"
    return
  done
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
