A = """
; llup: skip
declare void @f(i8*)
"""
B = """
declare void @f(ptr)
; llup: skip
declare void @g(i8*)
"""
