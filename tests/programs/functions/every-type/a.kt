class Solution {
    fun solution(n: Int, big: Long, flag: Boolean, ratio: Double, text: String, grid: Array<IntArray>,
                 words: Array<Array<String>>, bigs: LongArray, flags: BooleanArray,
                 ratios: DoubleArray): Array<Array<String>> {
        val first = arrayOf("$n", "${big - 1}", if (flag) "yes" else "no", "${(ratio * 4).toInt()}")
        val sums = arrayOf("${grid.map { it.sum() }.sum()}", "${bigs.sum()}", "${flags.count { it }}",
                           "${(ratios.sum() * 4).toInt()}")
        return arrayOf(first, arrayOf(text), sums, *words)
    }
}
