declare float @root(float) "vector-function-abi-variant"="_ZGVnN4v_root(root4)" nounwind
declare float @power(float, i32)

define void @f() {
  call float @root(float 1.0) "vector-function-abi-variant"="_ZGVnN4v_root(root4)" nounwind
  call float @power(float 1.0, i32 2) nounwind
  ret void
}

attributes #0 = { nounwind "vector-function-abi-variant"="_ZGVnN4v_root(root4),_ZGVnNxv_root(any),_ZGV_LLVM_N2v_root" }
