function solution(left, right) {
  return left.nothing.length;
}
