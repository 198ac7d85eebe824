public class DeepRecursion {
    static int finished;
    long total;

    static int plain(int n) { return n == 0 ? 0 : n % 7 + plain(n - 1); }
    static boolean even(int n) { return n == 0 || odd(n - 1); }
    static boolean odd(int n) { return n != 0 && even(n - 1); }
    void walk(int n, long step) { if (n > 0) { for (int i = 0; i < 2; i++) walk(i * (n - 1), step); total += step; } }
    static double guarded(int n) {
        try {
            if (n == 0) throw new IllegalStateException();
            return 0.5 + guarded(n - 1);
        } catch (IllegalStateException thrown) {
            if (n < 20_000) throw thrown;
            return n;
        } finally {
            finished++;
        }
    }
    static class Link { Link next; Link(int n) { if (n > 0) next = new Link(n - 1); } int size() { return next == null ? 1 : next.size() + 1; } }
    static String text(int n) { return n == 0 ? null : text(n - 1); }
    interface Shape { long area(int n); }
    static class Square implements Shape { Shape inner; public long area(int n) { return n == 0 ? 0 : 1 + inner.area(n - 1); } }
    static class Blank extends Square { public long area(int n) { return -1; } }
    static java.util.function.Function<Integer, Integer> boxed;
    static java.util.function.IntConsumer visit;
    static int endless(int n) { return endless(n + 1) + 1; }
    static int crashes(int[] cells, int n) {
        if (n == 0)
            return cells[1];
        return crashes(cells, n - 1);
    }

    public static void main(String[] args) {
        DeepRecursion walker = new DeepRecursion();
        walker.walk(50_000, 1L << 40);
        System.out.println(plain(100_000) + " " + even(100_001) + " " + walker.total);
        System.out.println(guarded(50_000) + " " + finished + " " + new Link(30_000).size() + text(30_000));
        Square square = new Square();
        square.inner = n -> n < 5 ? ((Shape) new Blank()).area(n) : 2 * n + square.area(n - 1);
        boxed = n -> n == 0 ? 0 : n % 3 + boxed.apply(n - 1);
        visit = n -> { if (n > 0) (n == 1 ? (java.util.function.IntConsumer) System.out::println : visit).accept(n - 1); finished++; };
        visit.accept(30_000);
        System.out.println(square.area(30_000) + " " + boxed.apply(30_000) + " " + finished);
        try {
            endless(0);
        } catch (StackOverflowError thrown) {
            System.out.println("too deep");
        }
        crashes(new int[1], 30_000);
    }
}
