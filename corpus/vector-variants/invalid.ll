declare float @root(float) #0
declare float @power(float, i32)

define void @f() {
  call float @root(float 1.0) #0
  call float @power(float 1.0, i32 2) #0
  ret void
}

attributes #0 = { nounwind "vector-function-abi-variant"="_ZGVnN4v_root(root4),_ZGVnNxv_root(any),_ZGV_LLVM_N2v_root" }
