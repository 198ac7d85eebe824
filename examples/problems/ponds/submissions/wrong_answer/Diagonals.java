import java.util.Scanner;

public class Diagonals {
    static char[][] map;

    static void drain(int y, int x) {
        if (y < 0 || y >= map.length || x < 0 || x >= map[y].length || map[y][x] != '~') return;
        map[y][x] = '.';
        for (int dy = -1; dy <= 1; dy++)
            for (int dx = -1; dx <= 1; dx++) drain(y + dy, x + dx);
    }

    public static void main(String[] words) {
        Scanner in = new Scanner(System.in);
        map = new char[in.nextInt()][in.nextInt()];
        for (int y = 0; y < map.length; y++) map[y] = in.next().toCharArray();
        int ponds = 0;
        for (int y = 0; y < map.length; y++)
            for (int x = 0; x < map[y].length; x++)
                if (map[y][x] == '~') {
                    ponds++;
                    drain(y, x);
                }
        System.out.println(ponds);
    }
}
