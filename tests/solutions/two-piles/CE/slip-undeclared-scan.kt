fun main() {
  val sc = java.util.Scanner(System.`in`)
  println(scan.nextInt())
}
