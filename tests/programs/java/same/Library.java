import java.util.*;
import java.util.stream.*;

public class Library {
    public static void main(String[] args) throws Exception {
        List<Integer> cards = List.of(3, 2, 5);
        System.out.println(IntStream.range(0, 3).mapToLong(cards::get).filter(x -> x == 5).count());
        List<Long> scores = List.of(3L);
        System.out.println(IntStream.range(0, 1).mapToDouble(scores::get).sum());
        String key = new StringBuilder("3,").append(args.length).toString();
        System.out.println(key.intern() == key);
        System.out.println(new java.io.FileInputStream("/dev/null").read());
        try {
            Arrays.fill(new Long[2], -1);
        } catch (ArrayStoreException thrown) {
            System.out.println(thrown.getMessage());
        }
        Arrays.fill(new int[2][2], -1);
    }
}
