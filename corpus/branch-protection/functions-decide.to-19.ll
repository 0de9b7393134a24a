define void @guarded() "branch-target-enforcement" {
  ret void
}

define void @exempt() {
  ret void
}

!llvm.module.flags = !{!0}
!0 = !{i32 8, !"branch-target-enforcement", i32 1}
