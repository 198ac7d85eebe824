package boj;

import java.io.*;
import java.util.*;

public class Main {
	static String src = "3\r\n" + "3 2 5\r\n" + "2 4 1";
	static StringBuilder output = new StringBuilder();

	public static void main(String[] args) throws IOException {
		BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
		input = new BufferedReader(new StringReader(src)); // 제출 전에 지우기!!
		int n = Integer.parseInt(input.readLine());
		StringTokenizer l = new StringTokenizer(input.readLine()), r = new StringTokenizer(input.readLine());
		int[] a = new int[n], b = new int[n];
		for (int i = 0; i < n; i++) { a[i] = Integer.parseInt(l.nextToken()); b[i] = Integer.parseInt(r.nextToken()); }
		long[][] dp = new long[n + 1][n + 1];
		for (int i = n - 1; i >= 0; i--)
			for (int j = n - 1; j >= 0; j--)
				dp[i][j] = a[i] > b[j] ? dp[i][j + 1] + b[j] : Math.max(dp[i + 1][j], dp[i + 1][j + 1]);
		System.out.println(output.append(dp[0][0]));
	}
}
