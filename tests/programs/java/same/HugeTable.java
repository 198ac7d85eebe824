public class HugeTable {
    static int[][] table = new int[20001][20001];

    public static void main(String[] args) {}
}
