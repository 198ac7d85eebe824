// Baekjoon 10835. row[j] is the most that can still be scored from the right card j on.
fun readCards() = readLine()!!.trim().split(" ").map { it.toInt() }.toIntArray()

fun main() {
    val n = readCards()[0]
    val left = readCards()
    val right = readCards()
    val row = IntArray(n + 1)
    for (i in n - 1 downTo 0) {
        val below = row.copyOf()
        for (j in n - 1 downTo 0) {
            row[j] = if (right[j] < left[i]) right[j] + row[j + 1] else maxOf(below[j], below[j + 1])
        }
    }
    println(row[0])
}
