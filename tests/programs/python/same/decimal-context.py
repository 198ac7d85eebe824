import decimal
print(decimal.Decimal(1) / 3)
decimal.getcontext().prec = 3
print(decimal.Decimal(1) / 3)
