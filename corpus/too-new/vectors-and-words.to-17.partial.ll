declare void @attribute() nocreateundeforpoison

@array = external global [2 x <vscale x 2 x i32>]

define void @atomic(ptr %p) {
  store atomic <2 x i32> zeroinitializer, ptr %p seq_cst, align 8
  ret void
}

!0 = !DISubroutineType(cc: DW_CC_LLVM_SwiftTail, types: null)
