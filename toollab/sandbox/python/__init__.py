"""Real CPython for student code, compiled to WebAssembly so that it cannot reach this computer.

The code in guest/ runs inside it. Everything else here is the host's side.
"""
