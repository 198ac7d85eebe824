print(1)
exit()
