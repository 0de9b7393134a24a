declare float @root(float) "vector-function-abi-variant"="_ZGVsMxv_root(any),_ZGV_LLVM_N2v_root(root2)"
declare void @step(ptr, i32) "vector-function-abi-variant"="_ZGVbN8ln4a16u_step,_ZGVbN8ls1u_step"
