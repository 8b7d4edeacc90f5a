import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Random;
import org.junit.jupiter.api.Test;

class IntStackTest {
    private final Main.IntStack stack = new Main.IntStack();

    @Test
    void agreesWithTheJdkStackWhileItGrows() {
        Deque<Integer> reference = new ArrayDeque<>();
        Random random = new Random(1);
        for (int i = 0; i < 30_000; i++) {
            if (reference.isEmpty() || random.nextInt(3) > 0) {
                reference.push(random.nextInt());
                stack.push(reference.peek());
                assertEquals(reference.peek(), stack.top());
            } else {
                assertEquals(reference.pop(), stack.pop());
            }
            assertEquals(reference.size(), stack.size);
        }
        reference.forEach(item -> assertEquals(item, stack.pop()));
    }
}
