import java.util.*;
public class Main {
  public static void main(String[] x) {
    LinkedList<Integer> left = new LinkedList<>();
    int score = 0;
    int top = left.removeFirst();
    scroe += top;
  }
}
