%node = type { i32, %node* }

define void @f(i32 %n) {
	%one = malloc %node, align 16
	%ten = malloc %node, i32 10
	%none = malloc %node, i32 0
	%bytes = malloc i8, i32 %n
	malloc [4 x i16], i32 %n
	%huge = malloc i16, i32 -1
	free [4 x i16]* %1
	free %node* %one
	ret void
}
