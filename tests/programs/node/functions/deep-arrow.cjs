const solution = (left, right, k = 50000) => (k ? +solution(left, right, k - 1) : left[0]);
