package lesson

class Solution {
    fun solution(coin: Int, cards: IntArray): Int {
        val n = cards.size
        val price = IntArray(n + 1) { -1 }
        val pairs = IntArray(3)
        var coins = coin
        var paid = 0
        for ((i, card) in cards.withIndex()) {
            price[card] = if (i < n / 3) 0 else 1
            if (price[n + 1 - card] >= 0) pairs[price[card] + price[n + 1 - card]]++
            if (i < n / 3 || i % 2 == 0) continue
            val cost = pairs.indexOfFirst { it > 0 }
            if (cost < 0 || cost > coins) break
            pairs[cost]--
            coins -= cost
            paid++
        }
        return paid
    }
}
