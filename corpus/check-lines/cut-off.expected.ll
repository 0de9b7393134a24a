; CHECK: load ptr
; CHECK: getelementptr inbounds ptr{{.*}} %p
; CHECK-NOT: @llvm.masked.load.v2i8.p0
; CHECK: %slot{{.*}}ptr %p
; CHECK: define {{.*}}@f({{.*}} ptr %p, ptr %q) {
; CHECK: to label %next unwind label %pad
; CHECK-NOT: malloc
; CHECK-NOT: @llvm.masked.gather.v2i8.v2p0
; CHECK: global ptr null
; CHECK: ; store i32 0, ptr %p
; CHECK: x i8]* @text
define ptr @f(ptr %p) {
  %v = load ptr, ptr %p
  ret ptr %v
}
