@dbg = constant [7 x i8] c"!dbg !0" ; !llvm.dbg.cu
