declare void @f() flatten
@one = global float f0x3F800000
