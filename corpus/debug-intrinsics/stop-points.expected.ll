@llvm.dbg.unit = internal constant { i32 } { i32 458769 }, section "llvm.metadata"

define void @f() {
  ; line 1
  ret void
}

