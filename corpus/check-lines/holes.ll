; CHECK: bitcast i8* %raw to [[FRAME:%[a-z.]+]]*
; CHECK-NOT: alloca [[FRAME]]
; CHECK: getelementptr [[FRAME]], [[FRAME]]* %frame, i32 1
; CHECK: store [[FRAME]] undef
; CHECK: load {{i32\*}} %p
; CHECK: load i32, {{i32\*|ptr}} %p
; CHECK: call void @f({{i8\* %[a-z]+}}, [[T:i16\*]] null)
; CHECK: store i{{32|64}} 0, i{{32|64}}* %p
; CHECK: load {{.*}}, {{.*}}* %p
; CHECK: call void @g({{.*}}* %last)
; CHECK: call void @h(i8 {{.*}}* %anywhere, %struct.{{.*}}* %s)
; CHECK: store [{{.*}}]* @array, { {{.*}} }** %slot
; CHECK: call void @i(i8* getelementptr inbounds {{.*}}, i8* bitcast ({{.*}} @g to i8*))
; CHECK: call i7* bitcast
; CHECK: @j(i8* getelementptr inbounds ({{.*}}, i32 %local)
; CHECK: {{[é]+ i8\*}}
