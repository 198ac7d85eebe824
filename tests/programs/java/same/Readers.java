import java.io.*;
import java.nio.charset.StandardCharsets;
import java.util.*;

public class Readers {
    static InputStream deal() throws IOException { return new FileInputStream("input.txt"); }

    public static void main(String[] args) throws IOException {
        PrintWriter out = new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out)));
        out.println(System.in.read() + " " + System.in.available());
        Scanner scanner = new Scanner(System.in);
        out.println("[" + scanner.nextLine() + "]" + scanner.nextInt() + scanner.nextLong() + scanner.nextDouble() + scanner.next() + scanner.hasNextInt());
        out.println(new BufferedReader(new InputStreamReader(deal(), StandardCharsets.UTF_8)).lines().toList());
        StreamTokenizer tokens = new StreamTokenizer(new FileReader("input.txt"));
        while (tokens.nextToken() != StreamTokenizer.TT_EOF) out.print(tokens.nval);
        out.println(new DataInputStream(deal()).read(new byte[1 << 16], 0, 1 << 16) + new String(deal().readAllBytes(), "US-ASCII"));
        out.println(new Scanner(new File("input.txt")).useDelimiter("\\s+").tokens().count() + " " + new File("absent").exists());
        System.setIn(new ByteArrayInputStream("9".getBytes()));
        out.println(new Scanner(System.in).nextInt() + System.lineSeparator() + System.getProperty("BOJ") + System.getProperty("left") + System.getenv("ABSENT") + System.console());
        System.setProperty("left", "over");
        out.flush();
        out.print("never flushed");
        System.out.write('!');
        System.out.close();
        System.out.println("after the end");
    }
}
