define void @exempt() "branch-target-enforcement"="false" "sign-return-address-key"="b_key" {
  ret void
}

!llvm.module.flags = !{!0}
!0 = !{i32 8, !"branch-target-enforcement", i32 1}
