define void @copy(ptr %from, ptr %to) {
	%v = load volatile i32, ptr %from, align 4
	load volatile i32, ptr %from
	store volatile i32 %v, ptr %to
	ret void
}
