%point = type { i32, i32 }
%size = type { i32, i32 }
declare void @take(%size)

define void @f(ptr %p) {
  %s = load %point, ptr %p
  call void @take(%point %s)
  ret void
}
