declare i32 @llvm.flt.rounds()
