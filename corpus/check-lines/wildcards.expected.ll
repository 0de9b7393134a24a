; RUN: opt -S %s | FileCheck %s
%node = type { i32, [2 x i8] }
@total.count = global i32 0
@text = global [2 x i8] zeroinitializer
declare void @use(ptr, i32)

define void @f(ptr %n, ptr %a, ptr %h) {
; CHECK: getelementptr {{.*}}ptr %n, i32 0, i32 1
; CHECK: getelementptr {{.*}}ptr %n, i32 1
; CHECK: getelementptr {{.*}}ptr %a
; CHECK: getelementptr {{.*}} ptr %a
; CHECK: load {{.*}} ptr %h
  %1 = getelementptr %node, ptr %n, i32 0, i32 1
  %2 = getelementptr %node, ptr %n, i32 1
  %3 = getelementptr [2 x i8], ptr %a, i32 1
  %4 = getelementptr [2 x i8], ptr %a, i32 2
  %5 = load ptr, ptr %h
; CHECK: store i8 1, ptr {{.*}}@total.count
; CHECK: store i8 2, ptr {{.*}}@total.count
; CHECK: store i8 3, ptr {{.*}}@total.count, align 1
; CHECK: store i8 4, ptr {{.*}}@text
  store i8 1, ptr @total.count
  store i8 2, ptr @total.count
  store i8 3, ptr @total.count, align 1
  store i8 4, ptr @text
; CHECK: @use(ptr {{.*}}total.count, i32 1)
; CHECK: @use(ptr {{.*}}, i32 2)
; CHECK: @use(ptr {{.*}}text, i32 3)
; CHECK: @use(ptr {{.*}}@text{{.*}}, i32 0)
; CHECK: call void {{.*}}use(ptr null, i32 5)
  call void @use(ptr @total.count, i32 1)
  call void @use(ptr @total.count, i32 2)
  call void @use(ptr @text, i32 3)
  call void @use(ptr @text, i32 0)
  call void @use(ptr null, i32 5)
  ret void
}
