"""Right: classic recursion, inside the loop that Nowcoder's solutions usually have."""
import sys

sys.setrecursionlimit(100000)


def explore(row, col):
    if row < 0 or row >= rows or col < 0 or col >= cols or maze[row][col] != 0:
        return False
    maze[row][col] = 2
    route.append((row, col))
    if row == rows - 1 and col == cols - 1:
        return True
    for down, right in (1, 0), (0, 1), (-1, 0), (0, -1):
        if explore(row + down, col + right):
            return True
    route.pop()
    return False


while True:
    try:
        rows, cols = map(int, input().split())
        maze = [list(map(int, input().split())) for _ in range(rows)]
        route = []
        explore(0, 0)
        for cell in route:
            print("(%d,%d)" % cell)
    except:
        break
