function solution(left, right) { return 0; }
var solution = (left, right) => left[0];
