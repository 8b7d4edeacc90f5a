/* Right: classic recursion in fixed arrays. */
#include <stdio.h>

int rows, cols, length;
int maze[100][100];
int route[10000][2];

int explore(int row, int col) {
    if (row < 0 || row >= rows || col < 0 || col >= cols || maze[row][col] != 0) return 0;
    maze[row][col] = 2;
    route[length][0] = row;
    route[length++][1] = col;
    if (row == rows - 1 && col == cols - 1) return 1;
    if (explore(row + 1, col) || explore(row, col + 1) || explore(row - 1, col) || explore(row, col - 1)) return 1;
    length--;
    return 0;
}

int main(void) {
    while (scanf("%d %d", &rows, &cols) == 2) {
        for (int i = 0; i < rows * cols; i++) scanf("%d", &maze[i / cols][i % cols]);
        length = 0;
        explore(0, 0);
        for (int i = 0; i < length; i++) printf("(%d,%d)\n", route[i][0], route[i][1]);
    }
    return 0;
}
