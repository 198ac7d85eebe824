from functools import cache, lru_cache
for decorate in lru_cache, lru_cache(typed=True), cache:
    add = decorate(lambda a, b=0: a + b)
    print(add(1, 2), add(1.0, 2), add(1, b=2), add(1, b=2), add.cache_info())
add([])
