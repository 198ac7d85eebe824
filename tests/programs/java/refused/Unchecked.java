import java.io.*;

public class Unchecked {
    static int best(int n) {
        int unset;
        if (n > 0) return unset;
    }

    public static void main(String[] args) {
        new BufferedReader(new InputStreamReader(System.in)).readLine();
    }
}
