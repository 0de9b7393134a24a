; CHECK: call i32 (i8*, ...)* @printf(i8* getelementptr inbounds ([4 x i8]* @text, i32 0, i32 0))
; CHECK: store i8* bitcast (i32* @g to i8*), i8** %slot
