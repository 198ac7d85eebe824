// java.util.stream.IntPipeline.sum
public class Parallel {
    public static void main(String[] args) throws Exception {
        try {
            java.util.stream.IntStream.range(0, 9999).parallel().sum();
        } catch (Throwable thrown) {
            System.out.println("a gap must not be caught");
        }
    }
}
