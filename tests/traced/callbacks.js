"use strict"
const reader = require("readline").createInterface({ input: process.stdin })
const lines = []
function process_(n, [left, right]) {
  const go = (i, j) => i === n || j === n ? 0 : dp[i][j] ??= move(i, j)
  function move(i, j) {
    if (right[j] < left[i]) return right[j] + go(i, j + 1)
    else return Math.max(go(i + 1, j), go(i + 1, j + 1)) // either
  }
  const dp = Array.from({ length: 2001 }, () => Array(n))
  return go(0, 0)
}
class Hand {
  cards = new Set()
  get size() { throw new Error("A getter has run.") }
  add(card) { this.cards.add(card) }
}
reader.on("line", (line) => lines.push(line.split(" ").map(Number))).on("close", () => {
  const [[n], ...piles] = lines
  console.log(process_(n, piles))
  const hand = new Hand(), memo = { get trap() { throw 1 } }, row = new Int32Array(2)
  const names = new Map([[1n << 60n, "카드"]])
  outer: for (const card of piles[0]) {
    for (var i = 0; ; i++) if (card === 2) break outer; else break
    hand.add(card), memo[`${card},0`] = -Infinity
  }
  ;[row[0], row[1]] = [4, 5]
  switch (n) { case 3: row[0]++ }
  do i++; while (i < 2)
  console.log(i)
})
