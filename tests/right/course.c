/* Right under --textbook --order RDLU: a border of walls, and one maze. */
#include <stdio.h>

int rows, cols, length;
int is_open[102][102];
int route[10000][2];

int explore(int row, int col) {
    if (!is_open[row][col]) return 0;
    is_open[row][col] = 0;
    route[length][0] = row;
    route[length++][1] = col;
    if (row == rows && col == cols) return 1;
    if (explore(row, col + 1) || explore(row + 1, col) || explore(row, col - 1) || explore(row - 1, col)) return 1;
    length--;
    return 0;
}

int main(int argc, char **argv) {
    scanf("%d %d", &rows, &cols);
    for (int i = 0, wall; i < rows * cols && scanf("%d", &wall) == 1; i++) is_open[i / cols + 1][i % cols + 1] = !wall;
    if (!explore(1, 1)) printf("There is no solution!");
    for (int i = 0; i < length; i++) printf("<%d,%d> ", route[i][0], route[i][1]);
    printf("\n");
    return argc - 1; /* The course passes no argument. */
}
