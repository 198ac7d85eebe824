from multiprocessing import Pool
with Pool(1) as pool:
    print(pool.map(abs, [1]))
