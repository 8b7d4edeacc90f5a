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
            } else {
                assertEquals(reference.pop(), stack.pop());
            }
            assertEquals(reference.size(), stack.size());
        }
        reference.forEach(item -> assertEquals(item, stack.pop()));
    }

    @Test
    void startsAfreshWhenCleared() {
        stack.push(1);
        stack.clear();
        stack.push(2);
        assertEquals(2, stack.pop());
        assertEquals(0, stack.size());
    }
}
