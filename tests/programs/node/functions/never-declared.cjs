let calls = 0;
solution = (left, right) => left[0] + calls++;
solution([1], [1]);
