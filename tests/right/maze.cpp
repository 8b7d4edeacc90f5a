// Right: breadth-first search, in a queue that keeps its past and so the way back.
#include <cstdio>
#include <vector>

struct Step { int row, col, parent; };

int main() {
    const int down[] = {1, 0, -1, 0}, right[] = {0, 1, 0, -1};
    int rows, cols;
    while (scanf("%d %d", &rows, &cols) == 2) {
        std::vector<int> maze(rows * cols);
        for (int &cell : maze) scanf("%d", &cell);
        std::vector<Step> queue = {{0, 0, -1}}, route;
        maze[0] = 2;
        int head = 0;
        for (; queue[head].row != rows - 1 || queue[head].col != cols - 1; head++) {
            for (int d = 0; d < 4; d++) {
                int row = queue[head].row + down[d], col = queue[head].col + right[d];
                if (row < 0 || row >= rows || col < 0 || col >= cols || maze[row * cols + col] != 0) continue;
                maze[row * cols + col] = 2;
                queue.push_back({row, col, head});
            }
        }
        for (; head >= 0; head = queue[head].parent) route.push_back(queue[head]);
        for (; !route.empty(); route.pop_back()) printf("(%d,%d)\n", route.back().row, route.back().col);
    }
}
