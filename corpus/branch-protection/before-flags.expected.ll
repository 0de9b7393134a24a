define void @target(ptr %p) #0 {
  ret void
}

attributes #0 = { "branch-target-enforcement" }
!llvm.module.flags = !{!0}
!0 = !{i32 8, !"branch-target-enforcement", i32 2}
