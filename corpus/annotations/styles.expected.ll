@count = global i32 0		; <ptr> [#uses=1]
@0 = constant [2 x i8] c"a\00"		; <ptr>:0 [#uses=1]
@far = addrspace(1) global i8 0 ; [#uses=0 type=ptr addrspace(1)]

; [#uses=1]
; Function Attrs: nounwind
declare ptr @pick(ptr, ptr) nounwind

define i32 @twice(ptr %p) {
	%x = load i32, ptr %p		; <i32> [#uses=2]
	add i32 %x, %x		; <i32>:1 [#uses=2]
	%q = call ptr @pick(ptr getelementptr ([2 x i8], ptr @0, i32 0, i32 1), ptr getelementptr ([2 x i8], ptr @0, i32 0, i32 1)) ; [#uses=1 type=ptr] a remark
	%v = insertelement <2 x ptr> undef, ptr %q, i32 0 ; <<2 x ptr>> [#uses=0]
	store i32 %1, ptr @count
	ret i32 %1
}
