// Thread.sleep
public class Daemon {
    public static void main(String[] args) throws Exception {
        Thread worker = new Thread(() -> System.out.println(7));
        worker.setDaemon(true);
        worker.start();
        Thread.sleep(200);
    }
}
