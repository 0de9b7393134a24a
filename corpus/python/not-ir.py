"""Load the float* values, and store 2* x or free %d bytes."""
print("add %s %s, %s" % (1, 2, 3), "*.ll", f"{a}* {b}", "call {f}({x}* 2)")
