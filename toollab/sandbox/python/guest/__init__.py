"""The code that runs inside the interpreter, on CPython 3.15. Start reading at main.py.

It is no security boundary: student code can change all of it. The host trusts none of its replies.
"""
