"""The exact sum or product by Python's decimal module (libmpdec). Usage: arithmetic.py add|mul FILE"""

import decimal
import sys

context = decimal.Context(prec=decimal.MAX_PREC, Emax=decimal.MAX_EMAX)
with open(sys.argv[2]) as file:
    a, b = map(decimal.Decimal, file)
print({"add": context.add, "mul": context.multiply}[sys.argv[1]](a, b))
