import java.math.*;
import java.text.*;
import java.util.*;

public class Formatting {
    public static void main(String[] args) {
        System.out.printf("%d|%5d|%-5d|%05d|%,d|%x|%o|%c|%b|%10s|%%%n", 1, 2, 3, -4, 1234567890123L, -1, 8, 'x', true, "카드");
        System.out.println(String.format("%.2f %e %g %8.3f %.0f", 2.675, 12345.678, 0.00001234, -1.5f, 0.5));
        System.out.println(String.format(Locale.US, "%,.1f", 1234.55) + "%s".formatted(List.of(1)));
        System.out.println(0.1 + 0.2 + " " + 1e7 + " " + 1e-4 + " " + 100.0f / 3 + " " + -0.0 + " " + 0.0 / 0 + " " + Double.MIN_VALUE + " " + (float) 1e40);
        System.out.println(Double.parseDouble("1.25e2") + " " + Long.MIN_VALUE + " " + Long.toBinaryString(-5) + " " + Integer.toString(-255, 16) + " " + (char) ('a' + 1) + ('a' + 1));
        System.out.println(new DecimalFormat("#,##0.00").format(1234567.891) + " " + NumberFormat.getInstance().format(1234.5) + MessageFormat.format(" {0} {1}", 1, "b"));
        BigInteger big = BigInteger.valueOf(3).pow(200);
        System.out.println(big + " " + big.mod(BigInteger.valueOf(1_000_000_007)) + " " + big.sqrt() + " " + big.shiftRight(250).gcd(new BigInteger("123456789012345678901234567890")) + big.modPow(big, big.nextProbablePrime()).bitLength());
        System.out.println(new BigDecimal("1.10").divide(BigDecimal.valueOf(3), 20, RoundingMode.HALF_UP));
        System.out.println(Math.pow(2, 10) + " " + Math.sqrt(2) + " " + Math.round(-2.5) + " " + Math.floorMod(-7, 3) + " " + Math.ceil(-0.5) + " " + Math.abs(Integer.MIN_VALUE) + " " + Math.rint(2.5) + " " + Math.log10(1000) + " " + (int) Math.pow(10, 9) + " " + Math.cbrt(27) + Math.hypot(3, 4) + Math.exp(0));
        System.out.println(Arrays.toString(" a  b,c ".trim().split("[ ,]+")) + "카드 Game".toUpperCase() + "x".repeat(3) + "a-b".replaceAll("(\\w)-(\\w)", "$2$1") + String.join("/", "1", "2") + "😀".length());
        System.out.println(new StringBuilder("abc").reverse().insert(1, 2.5).append((Object) null).append(new char[] {'한'}).toString().hashCode() + """
            text
              block""");
        System.out.println(Character.isDigit('7') + " " + Character.getNumericValue('z') + Character.isLetter('한') + "10".compareTo("9") + java.time.Duration.ofMillis(1500));
    }
}
