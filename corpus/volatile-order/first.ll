define void @copy(i32* %from, i32* %to) {
	%v = volatile load i32* %from, align 4
	volatile load i32* %from
	volatile store i32 %v, i32* %to
	ret void
}
