%node = type { i32, ptr }

define void @f(i32 %n) {
	%one = call ptr @malloc(i64 ptrtoint (ptr getelementptr (%node, ptr null, i32 1) to i64))
	%ten = call ptr @malloc(i64 ptrtoint (ptr getelementptr (%node, ptr null, i32 10) to i64))
	%none = call ptr @malloc(i64 0)
	%bytes.count = zext i32 %n to i64
	%bytes = call ptr @malloc(i64 %bytes.count)
	%count = zext i32 %n to i64
	%size = mul i64 %count, ptrtoint (ptr getelementptr ([4 x i16], ptr null, i32 1) to i64)
	call ptr @malloc(i64 %size)
	%huge = call ptr @malloc(i64 ptrtoint (ptr getelementptr (i16, ptr null, i64 4294967295) to i64))
	call void @free(ptr %1)
	call void @free(ptr %one)
	ret void
}
declare noalias ptr @malloc(i64)
declare void @free(ptr)
