# Reads a C or C++ source, whose file name is in ENVIRON["name"], and then what its sanitized run wrote to standard
# error. Prints that from the first access out of bounds or to freed memory on, and exits 1 if there was none.

# The check of indexes also objects to a pointer that is only formed. Where that may be all, the check of addresses
# is left to decide. The finding is like: 9:54: runtime error: index 100 out of bounds for type 'int [100][100]'
function isAccess(finding,    numbers, line) {
  split(finding, numbers, /[^-0-9]+/)
  line = source[numbers[1]]
  if (substr(line, numbers[2]) !~ /^([A-Za-z0-9_.]|->)* *(\[|\])/) return 0 # No subscript: a[0] + N * N, or a macro.
  if (index(finding, "[" numbers[3] "][")) return 0 # The end of the last row: fill(a[0], a[N], 0)
  gsub(/&&/, "", line)
  return !index(line, "&") # An address: top = &stack[-1]
}

NR == FNR { source[FNR] = $0; next }

/==ERROR: AddressSanitizer: ([a-z-]+-buffer-(over|under)flow|heap-use-after-free) / { found = 1 }

/:[0-9]+:[0-9]+: runtime error: index -?[0-9]+ out of bounds/ {
  start = index($0, ENVIRON["name"] ":")
  if (start && isAccess(substr($0, start + length(ENVIRON["name"]) + 1))) found = 1
}

found { print }

END { exit !found }
