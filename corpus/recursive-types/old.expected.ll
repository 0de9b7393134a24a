%list = type { i32, ptr }
@unknown = external global %opaque.0
@other = external global { i8, %opaque.0 }

define void @f(ptr %self, ptr addrspace(1) %far, ptr %handle) {
  %again = load ptr, ptr %self
  %node = load { i32, ptr addrspace(1) }, ptr addrspace(1) %far
  ret void
}
%opaque.0 = type opaque
