import static org.junit.jupiter.api.Assertions.*;
import java.awt.List;
import org.junit.jupiter.api.*;

class Solution {
    List shown;
    public int solution(int[] left, int[] right) { return 0; }
    @Test @DisplayName("example")
    void example() { assertEquals(7, solution(new int[] {3, 2, 5}, new int[] {2, 4, 1})); }
}
