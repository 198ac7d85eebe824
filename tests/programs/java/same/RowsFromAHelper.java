// On one line, since the page blames the call where HotSpot blames the allocation.
public class RowsFromAHelper {
    static int[] row() { int[] cells = new int[50_000]; cells[0] = -1; return cells; } public static void main(String[] args) { int[][] table = new int[2_001][]; for (int i = 0; i < table.length; i++) table[i] = row(); }
}
