define ptr @f(ptr addrspace(1) %p) {
  %same = bitcast ptr addrspace(1) %p to ptr addrspace(1)
  %flat = addrspacecast ptr addrspace(1) %same to ptr
  ret ptr %flat
}
