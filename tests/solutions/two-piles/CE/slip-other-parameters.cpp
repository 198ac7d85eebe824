int solution(int a, int b) { return 0; }
