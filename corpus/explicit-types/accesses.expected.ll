%pair = type { i32, ptr }
%handle = type ptr
@table = global [4 x i32] zeroinitializer
@third = global ptr getelementptr ([4 x i32], ptr @table, i32 0, i32 2)
@same = alias [4 x i32], ptr @table
@second = alias i32, getelementptr ([4 x i32], ptr @table, i32 0, i32 1)

define void @read(ptr %p, ptr %tight, <2 x ptr> %many, %handle %h, ptr addrspace(3) %near) {
	%field = getelementptr inbounds %pair, ptr %p, i32 0, i32 1	; prose keeps i32*
	%text = load ptr, ptr %field, align 8
	%both = load {ptr,i8}, ptr %tight
	%next = getelementptr float, <2 x ptr> %many, <2 x i32> <i32 1, i32 2>
	%short = load i16, %handle %h
	%byte = load i8, ptr addrspace(3) %near
	ret void
}
