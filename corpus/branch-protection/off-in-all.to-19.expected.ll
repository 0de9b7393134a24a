define void @exempt() {
  ret void
}

!llvm.module.flags = !{!0}
!0 = !{i32 8, !"branch-target-enforcement", i32 2}
