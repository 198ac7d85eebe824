function solution(left, right, k = 50000) { return k ? +solution(left, right, k - 1) : left[0]; }
