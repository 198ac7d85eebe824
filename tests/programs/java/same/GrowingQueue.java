import java.util.*;

public class GrowingQueue {
    public static void main(String[] args) {
        Queue<long[]> states = new LinkedList<>();
        for (int count = 0; count < 100_000; count++) states.add(new long[500]);
        System.out.println(states.size());
    }
}
