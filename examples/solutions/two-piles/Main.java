import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;

/** Baekjoon 10835. Rows of the score still to come, from the bottom of the left pile up. */
public class Main {
  private static int[] read(StreamTokenizer input, int count) throws IOException {
    int[] numbers = new int[count];
    for (int i = 0; i < count; i++) {
      input.nextToken();
      numbers[i] = (int) input.nval;
    }
    return numbers;
  }

  public static void main(String[] args) throws IOException {
    StreamTokenizer input = new StreamTokenizer(new InputStreamReader(System.in));
    int n = read(input, 1)[0];
    int[] left = read(input, n);
    int[] right = read(input, n);

    int[] row = new int[n + 1];
    for (int i = n - 1; i >= 0; i--) {
      int[] below = row.clone();
      for (int j = n - 1; j >= 0; j--) {
        row[j] = right[j] < left[i] ? right[j] + row[j + 1] : Math.max(below[j], below[j + 1]);
      }
    }
    System.out.println(row[0]);
  }
}
