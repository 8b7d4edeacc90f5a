"""Runs a Python solution, and writes to standard error only the first error that an except clause catches."""
import ast
import os
import sys
import tokenize
import traceback

finished = set()  # The try statements, by line, that have run to their end. After that, an error is the input's end.


def reveal(line):
    error = sys.exc_info()[1]
    if isinstance(error, Exception) and not isinstance(error, (EOFError, StopIteration)) and line not in finished:
        traceback.print_exc(limit=-20, file=sys.__stderr__)
        os._exit(1)


def call(name, node):
    return ast.parse("%s(%d)" % (name, node.lineno)).body[0]


sys.argv.pop(0)
tree = ast.parse(tokenize.open(sys.argv[0]).read())
for statement in ast.walk(tree):
    if isinstance(statement, ast.Try) and statement.handlers:
        statement.orelse.insert(0, call("__finish__", statement))
        for handler in statement.handlers:
            if getattr(handler.type, "id", "") not in ("IndexError", "KeyError"):  # These are caught on purpose.
                handler.body.insert(0, call("__reveal__", statement))
# Endless recursion must fail before time or the stack runs out. No search nests two calls for each byte of input.
deepest = 1000 + 2 * os.fstat(0).st_size
sys.setrecursionlimit = lambda limit, set_limit=sys.setrecursionlimit: set_limit(min(limit, deepest))
sys.stderr = open(os.devnull, "w")
exec(compile(tree, sys.argv[0], "exec"),
     {"__name__": "__main__", "__file__": sys.argv[0], "__reveal__": reveal, "__finish__": finished.add})
