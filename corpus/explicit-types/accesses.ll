%pair = type { i32, i8* }
%handle = type i16*
@table = global [4 x i32] zeroinitializer
@third = global i32* getelementptr ([4 x i32]* @table, i32 0, i32 2)
@same = alias [4 x i32]* @table
@second = alias getelementptr ([4 x i32]* @table, i32 0, i32 1)

define void @read(%pair* %p, {i8*,i8}* %tight, <2 x float*> %many, %handle %h, i8 addrspace(3)* %near) {
	%field = getelementptr inbounds %pair* %p, i32 0, i32 1	; prose keeps i32*
	%text = load i8** %field, align 8
	%both = load {i8*,i8}* %tight
	%next = getelementptr <2 x float*> %many, <2 x i32> <i32 1, i32 2>
	%short = load %handle %h
	%byte = load i8 addrspace(3)* %near
	ret void
}
