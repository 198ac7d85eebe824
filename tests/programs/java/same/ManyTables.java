public class ManyTables {
    public static void main(String[] args) {
        for (int round = 0; round < 8; round++) System.out.println(new long[1000][2000].length);
        long[][] first = new long[2001][2001], second = new long[2001][2001], third = new long[2001][2001], fourth = new long[2001][2001], fifth = new long[2001][2001];
        System.out.println(first.length + second.length + third.length + fourth.length + fifth.length);
    }
}
