import java.io.Serializable;
import java.util.*;
import java.util.function.*;
import java.util.stream.*;

public class Language {
    sealed interface Shape permits Square, Pair {}
    record Square(int side) implements Shape {}
    record Pair<T>(T first, int[] rest) implements Shape {}
    interface Named { default String name() { return "named"; } static int count() { return 2; } }
    interface Renamed extends Named { default String name() { return "re" + Named.super.name(); } }
    static class Base implements Named, Cloneable { int value = 1; private int secret() { return 1; } int tell() { return secret(); } public Base clone() throws CloneNotSupportedException { return (Base) super.clone(); } }
    static class Heir extends Base implements Renamed { int value = 2; int secret() { return 2; } }
    class Inner { int twice() { return 2 * constructor; } }
    int constructor = 4, length = 5, 점수 = 6, __proto__ = 7;

    static int sum(int... values) { return IntStream.of(values).sum(); }

    public static void main(String[] args) throws Exception {
        Heir heir = new Heir();
        System.out.println(heir.name() + Named.count() + heir.value + ((Base) heir).value + heir.tell() + heir.clone().getClass());
        Language own = new Language();
        System.out.println(own.new Inner().twice() + own.length + own.점수 + own.__proto__);
        Shape shape = new Square(3);
        if (shape instanceof Square square && square.side() > 2) System.out.println(square + " " + square.equals(new Square(3)) + new Pair<>(null, null));
        int[] cells = {0, 1, 2};
        long[] wide = {1, 2};
        int at = 0;
        cells[at++] = at++ + cells[at] * (cells[1] += at--);
        wide[at] += wide[0]++ << (wide[0] = 65);
        byte small = 127;
        small += 2;
        System.out.println(Arrays.toString(cells) + Arrays.toString(wide) + at + small + sum() + sum(1, 2));
        outer:
        for (int i = 0; ; i++) {
            int j = 0;
            do {
                if (++j == i) continue outer;
                if (i * j > 20) break outer;
                switch (i * j) { case 1: case 2: System.out.print("a"); case 1000: System.out.print("b"); break; case 4: continue; default: System.out.print(j); }
            } while (j < 5);
        }
        for (String word : List.of("Aa", "BB", "c")) System.out.println(1 + switch (word) { case "Aa" -> 1; case "BB" -> { try { yield 1 / args.length; } catch (RuntimeException thrown) { yield 2; } } default -> 3; });
        Function<Integer, int[]> make = int[]::new;
        Supplier<List<Integer>> list = ArrayList::new;
        ToLongFunction<Integer> widen = Integer::intValue;
        BiFunction<Integer, Integer, Long> larger = Long::max;
        Runnable kept = (Runnable & Serializable) () -> System.out.println("serializable");
        kept.run();
        System.out.println(make.apply(2).length + " " + list.get() + widen.applyAsLong(3) + larger.apply(4, 5));
        System.out.println(Stream.of("3 2 5".split(" ")).map(Integer::valueOf).sorted(Map.Entry.<Integer, Integer>comparingByKey() == null ? null : Comparator.reverseOrder()).toList());
        System.out.println(IntStream.rangeClosed(1, 20).boxed().collect(Collectors.groupingBy(n -> n % 3, Collectors.summarizingInt(n -> n))));
        System.out.println(Stream.iterate(1L, n -> n * 3).limit(45).flatMap(n -> Stream.of(n, -n)).distinct().skip(84).map(String::valueOf).collect(Collectors.joining(",")));
        System.out.println(DoubleStream.of(1, 2).average().orElseThrow() + " " + Optional.empty().or(() -> Optional.of(1)) + new Object() { public String toString() { return getClass().getName(); } });
    }
}
