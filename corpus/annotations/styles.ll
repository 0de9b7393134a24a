@count = global i32 0		; <i32*> [#uses=9]
@0 = constant [2 x i8] c"a\00"		; <[2 x i8]*>:0 [#uses=1]
@far = addrspace(1) global i8 0 ; [#uses=0 type=i8 addrspace(1)*]

; [#uses=7]
; Function Attrs: nounwind
declare i8* @pick(i8*, i8*) nounwind

define i32 @twice(i32* %p) {
	%x = load i32* %p		; <i32> [#uses=1]
	add i32 %x, %x		; <i32>:7 [#uses=0]
	%q = call i8* @pick(i8* getelementptr ([2 x i8]* @0, i32 0, i32 1), i8* getelementptr ([2 x i8]* @0, i32 0, i32 1)) ; [#uses=3 type=i8*] a remark
	%v = insertelement <2 x i8*> undef, i8* %q, i32 0 ; <<2 x i8*>> [#uses=0]
	store i32 %1, i32* @count
	ret i32 %1
}
