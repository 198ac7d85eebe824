import java.io.*;

public class Main {
    public static void main(String[] args) throws IOException {
        System.in.read();
        try (OutputStream log = new FileOutputStream("log.txt")) {
            for (int i = 0; i < 80; i++) log.write(new byte[1 << 20]);
        }
        System.out.println(0);
    }
}
