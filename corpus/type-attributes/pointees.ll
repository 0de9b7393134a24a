%pair = type { i32, i8* }

declare void @swap(%pair* noalias sret, %pair* byval align 4)
declare void @push(<{ i8*, i32 }>* inalloca)

define void @caller(%pair* %out, i8* %raw) {
  %in = bitcast i8* %raw to %pair*
  call void @swap(%pair* sret %out, %pair* byval align 4 %in)
  ret void
}

define x86_intrcc void @handler(%pair* %frame, i64 %code) {
  ret void
}
