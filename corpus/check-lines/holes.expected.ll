; CHECK: bitcast ptr %raw to ptr
; CHECK-NOT: alloca [[FRAME:%[a-z.]+]]
; CHECK: getelementptr [[FRAME:%[a-z.]+]], ptr %frame, i32 1
; CHECK: store [[FRAME]] undef
; CHECK: load i32, ptr %p
; CHECK: load i32, {{i32\*|ptr}} %p
; CHECK: call void @f({{ptr %[a-z]+}}, [[T:ptr]] null)
; CHECK: store i{{32|64}} 0, ptr %p
; CHECK: load {{.*}}, ptr %p
; CHECK: call void @g({{.*}}ptr %last)
; CHECK: call void @h(ptr{{.*}} %anywhere, ptr %s)
; CHECK: store ptr @array, ptr %slot
; CHECK: call void @i(ptr {{.*}}, ptr @g)
; CHECK: call ptr
; CHECK: @j(ptr {{.*}}, i32 %local)
; CHECK: {{[é]+ ptr}}
