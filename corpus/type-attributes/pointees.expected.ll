%pair = type { i32, ptr }

declare void @swap(ptr noalias sret(%pair), ptr byval(%pair) align 4)
declare void @push(ptr inalloca(<{ ptr, i32 }>))

define void @caller(ptr %out, ptr %raw) {
  %in = bitcast ptr %raw to ptr
  call void @swap(ptr sret(%pair) %out, ptr byval(%pair) align 4 %in)
  ret void
}

define x86_intrcc void @handler(ptr byval(%pair) %frame, i64 %code) {
  ret void
}
