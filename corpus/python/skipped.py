A = """
; llup: skip
declare void @f(i8*)
"""
B = """
declare void @f(i8*)
; llup: skip
declare void @g(i8*)
"""
