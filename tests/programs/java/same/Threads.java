import java.util.concurrent.*;

public class Threads {
    static int depth(int n) { return n == 0 ? 0 : depth(n - 1) + 1; }

    public static void main(String[] args) throws Exception {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println("hook")));
        Thread large = new Thread(null, () -> System.out.println(depth(300_000) + Thread.currentThread().getName()), "large", 1 << 28);
        large.start();
        large.join();
        FutureTask<Integer> task = new FutureTask<>(() -> 7);
        new Thread(task).start();
        System.out.println(task.get());
        CountDownLatch latch = new CountDownLatch(1);
        new Thread(latch::countDown).start();
        latch.await();
        Thread crashing = new Thread() { public void run() { throw new IllegalStateException(getName()); } };
        crashing.start();
        crashing.join();
        Thread.sleep(1);
        new Thread(() -> System.out.println("outlives main")).start();
    }
}
