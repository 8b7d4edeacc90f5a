import java.util.Scanner;

/** Wrong: waits for the input to end without reading it. */
final class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        while (in.hasNextInt()) {
            Thread.yield();
        }
    }
}
