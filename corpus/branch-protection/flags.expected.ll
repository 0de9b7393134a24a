target triple = "aarch64-unknown-linux-gnu"

declare void @work()

define void @by_flags() "branch-target-enforcement" "sign-return-address"="non-leaf" "sign-return-address-key"="b_key" {
  call void @work()
  ret void
}

define void @exempt() nounwind "sign-return-address"="none" {
  call void @work()
  ret void
}

define void @own_scope() "sign-return-address-key"="b_key" "branch-target-enforcement" "sign-return-address"="all" {
  ret void
}

define void @own_key() "branch-target-enforcement" "sign-return-address"="non-leaf" "sign-return-address-key"="a_key" {
  call void @work()
  ret void
}

attributes #0 = { nounwind "branch-target-enforcement"="false" "sign-return-address"="none" }

!llvm.module.flags = !{!0, !1, !2, !3}
!0 = !{i32 8, !"branch-target-enforcement", i32 2}
!1 = !{i32 8, !"sign-return-address", i32 2}
!2 = !{i32 8, !"sign-return-address-all", i32 0}
!3 = !{i32 8, !"sign-return-address-with-bkey", i32 2}
