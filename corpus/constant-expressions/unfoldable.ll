@weak = extern_weak global i32
@is_there = global i1 icmp ne (ptr @weak, ptr null)

define i32 @jump(ptr %to) {
entry:
  indirectbr ptr %to, [label %a, label %b]
a:
  %x = phi i32 [ udiv (i32 1, i32 ptrtoint (ptr @weak to i32)), %entry ]
  ret i32 %x
b:
  ret i32 0
}
