public class TinyRows {
    public static void main(String[] args) {
        int[][][] table = new int[1_000][1_000][2];
        System.out.println(table[999][999][1]);
    }
}
