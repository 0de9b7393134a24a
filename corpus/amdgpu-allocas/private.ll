target triple = "amdgcn-amd-amdhsa"
define void @f() {
  %slot = alloca i32, addrspace(5)
  ret void
}
