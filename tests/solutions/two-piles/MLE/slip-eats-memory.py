blocks = [b"x" * (1 << 24) for _ in range(48)]
