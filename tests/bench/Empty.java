/** The floor: what it costs to start and stop a JVM. */
public final class Empty {
    public static void main(String[] args) {
        // Doing nothing is the measurement.
    }
}
