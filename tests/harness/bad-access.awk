# Reads a C or C++ source, whose file name is in ENVIRON["name"], and then what its sanitized run wrote to standard
# error. Prints that from the first access out of bounds or to freed memory on, and exits 1 if there was none.

# The check of indexes also objects to a pointer that is only formed. Where that may be all, the check of addresses
# is left to decide. The finding is like: 9:54: runtime error: index 100 out of bounds for type 'int [100][100]'
function isAccess(finding,    place, before) {
  split(finding, place, ":")
  if (substr(source[place[1]], place[2]) !~ /^([A-Za-z0-9_.]|->)* *(\[|\])/) return 0 # a[0] + N * N, or a macro
  before = substr(source[place[1]], 1, place[2] - 1)
  sub(/([A-Za-z0-9_.]|->|\[[^]]*|\])*$/, "", before) # GCC's column is inside the expression.
  return before !~ /(^|[^&])& *\(?$/ && before !~ /[*&] *[A-Za-z0-9_]+ *= *$/ # &stack[-1], or int *row = maze[-1]
}

NR == FNR { source[FNR] = $0; next }

/==ERROR: AddressSanitizer: ([a-z-]+-buffer-(over|under)flow|heap-use-after-free) / { found = 1 }

/:[0-9]+:[0-9]+: runtime error: index -?[0-9]+ out of bounds/ {
  start = index($0, ENVIRON["name"] ":")
  if (start && isAccess(substr($0, start + length(ENVIRON["name"]) + 1))) found = 1
}

found { print }

END { exit !found }
