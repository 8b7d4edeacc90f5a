# Running the JUnit suite through Maven.

run_junit() {
  local log=$work/log outcome total failures errors
  echo 'Running the JUnit suite, which takes a minute or two... 正在运行 JUnit 测试，约需一两分钟。'
  MAVEN_OPTS="-XX:TieredStopAtLevel=1 ${MAVEN_OPTS:-}" mvn -B -f "$root/tests/pom.xml" -Dbuild.folder="$work/maven" \
    test 2>&1 | tee "$log" | show_progress
  outcome=${PIPESTATUS[0]}
  read -r total failures errors skipped <<<"$(grep -a 'Tests run:.*Skipped: [0-9]*[^,]*$' "$log" |
    tail -n 1 | sed 's/.*Tests run://' | tr -cd '0-9 ')"
  if [ "${total:-0}" -eq 0 ] || [[ $outcome -ne 0 && $((failures + errors)) -eq 0 ]]; then
    { grep -a -m 10 ERROR "$log" || tail -n 5 "$log"; } | excerpt 10 >&2
    die "Maven could not run the tests; fix the error above (its first run needs the network). 请先解决上面的错误；首次运行需要联网。"
  fi
  [ "$outcome" -eq 0 ] || sed -n '/Results:/,/Tests run:/p' "$log" | excerpt 60
  # Only Maven's reports say why a test was skipped.
  LC_ALL=C sed -n 's/.*Assumption failed: \([^"<]*\).*/Skipped: \1/p' "$work"/maven/surefire-reports/*.xml 2>/dev/null |
    sort -u
  passed=$((passed + total - failures - errors - skipped)) failed=$((failed + failures + errors))
}

# Reads Maven's log, and prints a line as each class of tests ends. The first run downloads before it tests.
show_progress() {
  local line started=$SECONDS downloading=false LC_ALL=C
  while IFS='' read -r line; do
    case $line in
      *'Tests run:'*' in '*) printf '%5d s  %s\n' $((SECONDS - started)) "${line##* in }" ;;
      *'Downloading from'*) $downloading || echo 'Maven is downloading what it needs... 正在下载依赖。'; downloading=true ;;
    esac
  done
}
