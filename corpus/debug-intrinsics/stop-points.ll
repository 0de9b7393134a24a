@llvm.dbg.unit = internal constant { i32 } { i32 458769 }, section "llvm.metadata"

define void @f() {
  call void @llvm.dbg.stoppoint(i32 1, i32 0, { }* bitcast ({ i32 }* @llvm.dbg.unit to { }*)) ; line 1
  call void @llvm.dbg.declare({ }* null, { }* null)
  ret void
}

declare void @llvm.dbg.stoppoint(i32, i32, { }*) nounwind
declare void @llvm.dbg.declare({ }*, { }*) nounwind
