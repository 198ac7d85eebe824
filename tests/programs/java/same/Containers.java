import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;

public class Containers {
    record State(int left, long right, String name, double weight, boolean done, char mark) {}

    public static void main(String[] args) {
        Random random = new Random(1);
        Map<Object, Integer> map = new HashMap<>();
        for (int i = 0; i < 12; i++) {
            map.put(random.nextInt(), i);
            map.put(random.nextLong(), i);
            map.put(i + "," + random.nextInt(9), i);
            map.put(List.of(i, i + 1), i);
            map.put(new State(i, -i, "s", i / 4.0, i % 2 == 0, 'x'), i);
            map.merge(random.nextDouble(), 1, Integer::sum);
        }
        System.out.println(map);
        Set<Integer> colliding = new HashSet<>();
        for (int i = 0; i < 40; i++) colliding.add(random.nextInt(100) * 65537);
        System.out.println(colliding);
        Integer small = 127, alike = 127, large = 128, unlike = 128;
        Long wide = 127L, same = 127L;
        System.out.println((small == alike) + " " + (large == unlike) + " " + large.equals(unlike) + " " + (wide == same) + " " + wide.equals(127));
        System.out.println(("a" + args.length == "a0") + " " + (("a" + args.length).intern() == "a0"));
        List<Integer> cards = new LinkedList<>(colliding);
        Collections.shuffle(cards, random);
        cards.remove(1);
        cards.remove(Integer.valueOf(0));
        cards.sort(Comparator.<Integer>comparingInt(card -> card % 7).thenComparing(Comparator.reverseOrder()));
        System.out.println(cards + " " + new PriorityQueue<>(cards) + new TreeSet<>(cards).headSet(999999));
        int[] numbers = random.ints(400, -50, 50).toArray();
        Arrays.sort(numbers);
        System.out.println(Arrays.hashCode(numbers) + " " + Arrays.binarySearch(numbers, 7) + " " + Arrays.equals(numbers, numbers.clone()) + Arrays.mismatch(numbers, Arrays.copyOf(numbers, 99)));
        System.out.println(Arrays.deepToString(new Object[] {new int[2][1], new boolean[1], new char[] {'a'}, new Integer[1][2]}));
        System.out.println(Arrays.equals(new long[] {1, 2, 3}, new long[] {1, 2, 4}) + " " + Arrays.compare("abcdefghijk".toCharArray(), "abcdefghijz".toCharArray()));
        BitSet bits = new BitSet();
        bits.set(60, 70);
        System.out.println(bits + " " + bits.cardinality() + " " + bits.nextClearBit(60));
        Map<String, AtomicInteger> counts = new ConcurrentHashMap<>();
        for (String word : "a b a c b a".split(" ")) counts.computeIfAbsent(word, key -> new AtomicInteger()).incrementAndGet();
        System.out.println(counts + " " + new AtomicLong(5).addAndGet(2) + new AtomicBoolean().compareAndSet(false, true));
        System.out.println(new ConcurrentLinkedQueue<>(cards).poll() + " " + new LinkedBlockingDeque<>(cards).peekLast() + new CopyOnWriteArrayList<>(cards).size() + new Vector<>(cards).size() + new Hashtable<>(counts));
        System.out.println(new java.awt.Point(1, 2).equals(new java.awt.Point(1, 2)) + " " + new java.awt.Point(3, 4));
        System.out.println(ThreadLocalRandom.current().nextInt(1) + (int) Math.random() + ThreadLocal.withInitial(() -> 4).get());
    }
}
