import java.util.*;

public class Exceptions {
    static int[] none;
    int field;

    static class Own extends Exception {
        Own(String message, Throwable cause) { super(message, cause); }
    }

    interface Risk { void run() throws Exception; }

    static void attempt(Risk risk) {
        try {
            risk.run();
            System.out.println("nothing");
        } catch (Throwable thrown) {
            int line = 0;
            for (StackTraceElement frame : thrown.getStackTrace())
                if (line == 0 && frame.getClassName().startsWith("Exceptions")) line = frame.getLineNumber();
            boolean isWordy = thrown instanceof NullPointerException || thrown instanceof ClassCastException;
            System.out.println(line + " " + (isWordy ? thrown.getClass().getName() : thrown));
        }
    }

    static int unwinds(int how) {
        try {
            try {
                if (how == 0) return 1;
                if (how == 1) throw new IllegalStateException();
                return 10 / (how - 2);
            } catch (IllegalStateException | IllegalArgumentException thrown) {
                return 2;
            } finally {
                System.out.print("inner ");
                if (how == 3) return 4;
            }
        } catch (ArithmeticException thrown) {
            return 3;
        } finally {
            System.out.print("outer ");
        }
    }

    public static void main(String[] args) {
        int zero = args.length;
        int[] three = new int[3];
        attempt(() -> System.out.println(1 / zero));
        attempt(() -> System.out.println(1L % zero));
        attempt(() -> three[3]++);
        attempt(() -> three[zero - 1] = 1);
        attempt(() -> System.out.println((new long[2][3])[1][3]));
        attempt(() -> System.out.println(new int[zero - 1].length));
        attempt(() -> System.out.println(new int[2][zero - 1].length));
        attempt(() -> none[0] = 1);
        attempt(() -> System.out.println(none.length));
        attempt(() -> ((Exceptions) null).field++);
        attempt(() -> System.out.println(((String) null).length()));
        attempt(() -> { int unboxed = new HashMap<Integer, Integer>().get(1); });
        attempt(() -> { throw null; });
        attempt(() -> { synchronized ((Object) none) {} });
        attempt(() -> { switch ((String) null) { default: } });
        attempt(() -> Arrays.fill(none, 1));
        attempt(() -> Arrays.sort(none));
        attempt(() -> System.arraycopy(none, 0, three, 0, 1));
        attempt(() -> System.arraycopy(three, 1, three, 0, 3));
        attempt(() -> new StringTokenizer(null));
        attempt(() -> new TreeSet<Integer>().add(null));
        attempt(() -> System.out.println((String) (Object) 1));
        attempt(() -> System.out.println((long[]) (Object) three));
        attempt(() -> ((Object[]) new String[1])[0] = 1);
        attempt(() -> Integer.parseInt("3 "));
        attempt(() -> Integer.parseInt(null));
        attempt(() -> "abc".charAt(3));
        attempt(() -> "abc".substring(2, 1));
        attempt(() -> new ArrayList<>().get(0));
        attempt(() -> new ArrayDeque<>().pop());
        attempt(() -> new Stack<>().pop());
        attempt(() -> List.of(1).add(2));
        attempt(() -> new Scanner("x").nextInt());
        attempt(() -> new Scanner("").nextLine());
        attempt(() -> Math.addExact(Integer.MAX_VALUE, 1));
        attempt(() -> String.format("%d", "text"));
        attempt(() -> new java.io.FileReader("absent.txt"));
        attempt(() -> {
            List<Integer> cards = new ArrayList<>(List.of(1, 2, 3));
            for (Integer card : cards) cards.remove(card);
        });
        attempt(() -> { throw new Own("own", new Error()); });
        attempt(() -> {
            try (AutoCloseable first = () -> System.out.println("closed"); AutoCloseable second = () -> { throw new Own("late", null); }) {
                System.out.println("body");
            }
        });
        for (int how = 0; how < 5; how++) System.out.println(unwinds(how));
        assert zero > 0 : "assertions are off";
        System.out.println(three[
            zero + 7]);
    }
}
