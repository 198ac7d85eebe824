import java.io.*;
import java.sql.Array;
import java.util.*;

public class Mistyped {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int 점수 = input.nextLong();
        List<int> cards = new ArrayList<>();
        System.out.printf("%d", Arrays.stream(args).map(word -> word.size()).count());
        new PrintWriter(System.out).println(Math.max(1, "2"), new InputStreamReader(System.in));
    }
}
