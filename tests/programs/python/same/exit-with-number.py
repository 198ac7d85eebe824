print(1)
raise SystemExit(258)
