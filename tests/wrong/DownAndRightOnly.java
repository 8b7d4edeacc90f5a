import java.util.Scanner;

/** Wrong: never steps up or left. */
final class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        while (in.hasNextInt()) {
            int rows = in.nextInt();
            int cols = in.nextInt();
            String[][] routeTo = new String[rows + 1][cols + 1];
            routeTo[0][1] = "";
            for (int row = 0; row < rows; row++) {
                for (int col = 0; col < cols; col++) {
                    String before = routeTo[row + 1][col] != null ? routeTo[row + 1][col] : routeTo[row][col + 1];
                    if (in.nextInt() == 0 && before != null) {
                        routeTo[row + 1][col + 1] = before + "(" + row + "," + col + ")\n";
                    }
                }
            }
            System.out.print(routeTo[rows][cols] == null ? "" : routeTo[rows][cols]);
        }
    }
}
