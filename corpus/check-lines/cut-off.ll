; CHECK: load i8*
; CHECK: getelementptr inbounds %pair*{{.*}} %p
; CHECK-NOT: @llvm.masked.load.v2i8.p0v2i8
; CHECK: %slot{{.*}}i32* %p
; CHECK: define {{.*}}@f({{.*}} i32* %p, i8** %q) {
; CHECK: to label %next unwind label %pad
; CHECK-NOT: malloc
; CHECK-NOT: @llvm.masked.gather.v2i8.v2p0i8
; CHECK: global i32* null
; CHECK: ; store i32 0, i32* %p
; CHECK: x i8]* @text
define ptr @f(ptr %p) {
  %v = load ptr, ptr %p
  ret ptr %v
}
