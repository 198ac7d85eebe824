const [[n], left, right] = require("fs").readFileSync(0, "utf8").trim().split("\n").map((line) => line.split(" ").map(Number))
const dp = Array.from({ length: n + 1 }, () => Array(n + 1).fill(0))
for (let i = n - 1; i >= 0; i--) {
  for (let j = n - 1; j >= 0; j--) {
    dp[i][j] = Math.max(dp[i + 1][j], dp[i + 1][j + 1])
    if (right[j] <= left[i]) dp[i][j] = right[j] + dp[i][j + 1]
  }
}
console.log(dp[0][0])
