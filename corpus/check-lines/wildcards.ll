; RUN: opt -S %s | FileCheck %s
%node = type { i32, [2 x i8] }
@total.count = global i32 0
@text = global [2 x i8] zeroinitializer
declare void @use(i8*, i32)

define void @f(%node* %n, [2 x i8]* %a, void (i8)** %h) {
; CHECK: getelementptr {{.*}}%node* %n, i32 0, i32 1
; CHECK: getelementptr {{.*}}node* %n, i32 1
; CHECK: getelementptr {{.*}}[2 x i8]* %a
; CHECK: getelementptr {{.*}} x i8]* %a
; CHECK: load {{.*}} void (i8)** %h
  %1 = getelementptr %node, %node* %n, i32 0, i32 1
  %2 = getelementptr %node, %node* %n, i32 1
  %3 = getelementptr [2 x i8], [2 x i8]* %a, i32 1
  %4 = getelementptr [2 x i8], [2 x i8]* %a, i32 2
  %5 = load void (i8)*, void (i8)** %h
; CHECK: store i8 1, i8* {{.*}} @total.count
; CHECK: store i8 2, i8* {{.+}}@total.count to i8*)
; CHECK: store i8 3, i8* {{.*}}i32* @total.count to i8*), align 1
; CHECK: store i8 4, i8* {{.*}} @text, i32 0, i32 0)
  store i8 1, i8* bitcast (i32* @total.count to i8*)
  store i8 2, i8* bitcast (i32* @total.count to i8*)
  store i8 3, i8* bitcast (i32* @total.count to i8*), align 1
  store i8 4, i8* getelementptr ([2 x i8], [2 x i8]* @text, i32 0, i32 0)
; CHECK: @use(i8* bitcast ({{.*}}total.count to i8*), i32 1)
; CHECK: @use(i8* bitcast ({{.*}} to i8*), i32 2)
; CHECK: @use(i8* getelementptr inbounds ({{.*}}text, i32 0, i32 0), i32 3)
; CHECK: @use(i8* {{.*}} @text{{.*}}, i32 0)
; CHECK: call void bitcast ({{.*}}use to void (i32*, i32)*)(i32* null, i32 5)
  call void @use(i8* bitcast (i32* @total.count to i8*), i32 1)
  call void @use(i8* bitcast (i32* @total.count to i8*), i32 2)
  call void @use(i8* getelementptr inbounds ([2 x i8], [2 x i8]* @text, i32 0, i32 0), i32 3)
  call void @use(i8* getelementptr inbounds ([2 x i8], [2 x i8]* @text, i32 0, i32 0), i32 0)
  call void bitcast (void (i8*, i32)* @use to void (i32*, i32)*)(i32* null, i32 5)
  ret void
}
